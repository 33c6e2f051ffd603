// Objects returned to ARC code. A pool is drained every hundred turns, for runtimes that put them in one.
// needs: arc
// flags: -fobjc-arc
#include "fixtures.h"

enum { POOL_SIZE = 100 };

@interface Owner : Root {
  @public
    id owned;
}
- (id)owned;
@end

@implementation Owner
- (id)owned {
    return owned;
}
@end

ROW(return_value, "ARC return value", .modes = CONTENDED) {
    __attribute__((objc_precise_lifetime)) Owner *own = make([Owner class]);
    own->owned = make([Counter class]);
    __unsafe_unretained Owner *owner = (__bridge id)run_share(run, (__bridge void *)own);
    void *expected = (__bridge void *)owner->owned;
    TIMED(run) {
        @autoreleasepool {
            for (long i = 0; i < POOL_SIZE; i++) {
                id value = [owner owned];
                EXPECT((__bridge void *)value == expected);
            }
        }
    }
    run->operations = run->count * POOL_SIZE;
}

ROW(property_get, "atomic property get", .modes = CONTENDED) {
    __attribute__((objc_precise_lifetime)) Holder *own = make([Holder class]);
    own.held = make([Counter class]);
    __unsafe_unretained Holder *holder = (__bridge id)run_share(run, (__bridge void *)own);
    void *expected;
    @autoreleasepool {
        expected = (__bridge void *)holder.held;
    }
    TIMED(run) {
        @autoreleasepool {
            for (long i = 0; i < POOL_SIZE; i++) {
                id value = holder.held;
                EXPECT(value && (__bridge void *)value == expected);
            }
        }
    }
    run->operations = run->count * POOL_SIZE;
}
