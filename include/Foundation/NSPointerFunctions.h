// How NSHashTable, NSMapTable and NSPointerArray hold and compare their members: one memory option,
// one personality, and optionally NSPointerFunctionsCopyIn.
#pragma once

#import <Foundation/NSObjCRuntime.h>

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
    NSPointerFunctionsIntegerPersonality = 5 << 8,

    NSPointerFunctionsCopyIn = 1 << 16,
};

NS_ASSUME_NONNULL_END
