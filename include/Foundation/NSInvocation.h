// A message, or a call of a block, as an object that can be edited and sent any number of times.
#pragma once

#import <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT
@interface NSInvocation : NSObject
// Raises NSInvalidArgumentException, naming the type, if the signature has one that cannot be passed.
+ (NSInvocation *)invocationWithMethodSignature:(NSMethodSignature *)signature;
@property (readonly, retain) NSMethodSignature *methodSignature;

// From now on objects are retained, and blocks and C strings copied, until the invocation dies.
- (void)retainArguments;
@property (readonly) BOOL argumentsRetained;

@property (nullable, assign) id target;
@property SEL selector;

- (void)getReturnValue:(void *)location;
- (void)setReturnValue:(void *)location;
- (void)getArgument:(void *)location atIndex:(NSInteger)index;
- (void)setArgument:(void *)location atIndex:(NSInteger)index;

- (void)invoke;
- (void)invokeWithTarget:(id)target;
- (void)invokeUsingIMP:(IMP)imp;
@end

NS_ASSUME_NONNULL_END
