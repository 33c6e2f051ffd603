// How NSHashTable, NSMapTable and NSPointerArray hold and compare their members: one memory option,
// one personality, and optionally NSPointerFunctionsCopyIn. The class adds functions of your own to those.
#pragma once

#import <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

typedef NS_OPTIONS(NSUInteger, NSPointerFunctionsOptions) {
    NSPointerFunctionsStrongMemory = 0,
    NSPointerFunctionsZeroingWeakMemory =
        1, // Neither retains nor zeroes, as on a Mac since garbage collection.
    NSPointerFunctionsOpaqueMemory = 2,
    NSPointerFunctionsMallocMemory = 3,
    NSPointerFunctionsWeakMemory = 5,

    NSPointerFunctionsObjectPersonality = 0 << 8,
    NSPointerFunctionsOpaquePersonality = 1 << 8,
    NSPointerFunctionsObjectPointerPersonality = 2 << 8,
    NSPointerFunctionsCStringPersonality = 3 << 8,
    NSPointerFunctionsStructPersonality = 4 << 8, // Needs a sizeFunction.
    NSPointerFunctionsIntegerPersonality = 5 << 8,

    NSPointerFunctionsCopyIn = 1 << 16,
};

// A function is NULL until it is set, and the options then decide. A collection keeps a copy of this object.
FOUNDATION_EXPORT
@interface NSPointerFunctions : NSObject <NSCopying>
+ (NSPointerFunctions *)pointerFunctionsWithOptions:(NSPointerFunctionsOptions)options;
- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options;

@property (nullable) NSUInteger (*sizeFunction)(const void *item);
@property (nullable) NSUInteger (*hashFunction)
    (const void *item, NSUInteger (*_Nullable size)(const void *item));
@property (nullable) BOOL (*isEqualFunction)
    (const void *first, const void *second, NSUInteger (*_Nullable size)(const void *item));
@property (nullable) NSString *_Nullable (*descriptionFunction)(const void *item);
// Weak memory can have neither of these.
@property (nullable) void *_Nonnull (*acquireFunction)
    (const void *item, NSUInteger (*_Nullable size)(const void *item), BOOL shouldCopy);
@property (nullable) void (*relinquishFunction)
    (const void *item, NSUInteger (*_Nullable size)(const void *item));
@end

NS_ASSUME_NONNULL_END
