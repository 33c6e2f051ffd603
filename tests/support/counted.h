// A class that counts its live instances, for tests of who owns what. Include it in one file of a program.
#pragma once

#include "root_class.h"

static int live_count_;

static inline int live_objects(void) { return __atomic_load_n(&live_count_, __ATOMIC_RELAXED); }

@interface Counted : NSObject
@end

@implementation Counted
- (instancetype)init {
    __atomic_add_fetch(&live_count_, 1, __ATOMIC_RELAXED);
    return [super init];
}

- (void)dealloc {
    __atomic_sub_fetch(&live_count_, 1, __ATOMIC_RELAXED);
#if !__has_feature(objc_arc)
    [super dealloc];
#endif
}
@end
