// Weak references, through the calls that ARC makes.
// needs: arc
#include "fixtures.h"

#include <stdlib.h>

static bool points_to(id *weak, id expected) {
    id loaded = objc_loadWeakRetained(weak);
    objc_release(loaded);
    return loaded == expected;
}

ROW(weak_store, "weak store", .modes = CONTENDED) {
    id own[2] = {make([Counter class]), make([Counter class])};
    id *targets = run_share(run, own);
    id weak;
    objc_initWeak(&weak, nil);
    TIMED(run) EXPECT(objc_storeWeak(&weak, targets[turn & 1]) == targets[turn & 1]);
    release(own[0]);
    release(own[1]);
    if (targets == own) EXPECT(points_to(&weak, nil));
    objc_destroyWeak(&weak);
}

ROW(weak_load, "weak load", .modes = CONTENDED) {
    id own = make([Counter class]);
    id target = run_share(run, own), weak;
    objc_initWeak(&weak, target);
    TIMED(run) EXPECT(points_to(&weak, target));
    objc_destroyWeak(&weak);
    release(own);
}

ROW(weak_death, "birth and death with a weak reference", .modes = PARALLEL) {
    Class cls = [Counter class];
    TIMED(run) {
        id object = make(cls), weak;
        EXPECT(objc_initWeak(&weak, object) == object);
        release(object);
        EXPECT(points_to(&weak, nil));
        objc_destroyWeak(&weak);
    }
}

// Half of the references are destroyed while the object lives, and its death clears the others.
SCALING_ROWS(scale_weak, "weak references to one object", 100000, 1000000) {
    id *weaks = new_array(run->size, sizeof(id));
    TIMED(run) {
        id object = make([Counter class]);
        for (long i = 0; i < run->size; i++) EXPECT(objc_initWeak(&weaks[i], object) == object);
        for (long i = 0; i < run->size; i += 2) objc_destroyWeak(&weaks[i]);
        release(object);
        for (long i = 1; i < run->size; i += 2) {
            EXPECT(points_to(&weaks[i], nil));
            objc_destroyWeak(&weaks[i]);
        }
    }
    free(weaks);
}
