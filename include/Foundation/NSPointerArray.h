// NSPointerArray: a mutable array that may hold NULL, weak references or plain pointers.
#pragma once

#import <Foundation/NSEnumerator.h>
#import <Foundation/NSPointerFunctions.h>

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT
@interface NSPointerArray : NSObject <NSCopying, NSFastEnumeration>
+ (NSPointerArray *)pointerArrayWithOptions:(NSPointerFunctionsOptions)options;
+ (NSPointerArray *)strongObjectsPointerArray;
+ (NSPointerArray *)weakObjectsPointerArray;
+ (NSPointerArray *)pointerArrayWithPointerFunctions:(NSPointerFunctions *)functions;
- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options;
- (instancetype)initWithPointerFunctions:(NSPointerFunctions *)functions;
@property (readonly, copy) NSPointerFunctions *pointerFunctions;

// Counts NULLs too. Setting it pads with NULL or cuts the end off.
@property NSUInteger count;
@property (readonly, copy) NSArray *allObjects;
- (nullable void *)pointerAtIndex:(NSUInteger)index;

- (void)addPointer:(nullable void *)pointer;
- (void)insertPointer:(nullable void *)pointer atIndex:(NSUInteger)index;
- (void)replacePointerAtIndex:(NSUInteger)index withPointer:(nullable void *)pointer;
- (void)removePointerAtIndex:(NSUInteger)index;
// Removes every NULL, and so every weak reference whose object has died.
- (void)compact;
@end

NS_ASSUME_NONNULL_END
