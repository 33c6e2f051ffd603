// Autorelease pools.
// needs: arc
#include "fixtures.h"

ROW(autorelease, "retain, autorelease, drain", .modes = CONTENDED) {
    // Distinct objects, since a run of one object is a case that a pool can fold into a single entry.
    enum { POOL_SIZE = 100, OBJECTS = 4 };
    id own[OBJECTS];
    for (long i = 0; i < OBJECTS; i++) own[i] = make([Counter class]);
    id *objects = run_share(run, own);
    TIMED(run) {
        @autoreleasepool {
            for (long i = 0; i < POOL_SIZE; i++) objc_autorelease(objc_retain(objects[i % OBJECTS]));
        }
    }
    run->operations = run->count * POOL_SIZE;
    for (long i = 0; i < OBJECTS; i++) {
        EXPECT([own[i] retainCount] == 1);
        release(own[i]);
    }
}
