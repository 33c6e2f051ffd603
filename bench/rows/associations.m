// Associated objects, under the usual policy: retained and not atomic.
// needs: arc
#include "fixtures.h"

static const char KEY;

static void associate(id object, id value) {
    objc_setAssociatedObject(object, (void *)&KEY, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
}

static id associated(id object) { return objc_getAssociatedObject(object, (void *)&KEY); }

// Not run on a shared object, where libobjc2 loses counts.
ROW(associated_set, "associated set", .modes = PARALLEL) {
    id own = make([Counter class]);
    id values[2] = {make([Counter class]), make([Counter class])};
    TIMED(run) associate(own, values[turn & 1]);
    EXPECT(associated(own) == values[(run->count - 1) & 1]);
    EXPECT([values[run->count & 1] retainCount] == 1);
    release(own);
    release(values[0]);
    release(values[1]);
}

ROW(associated_get, "associated get", .modes = CONTENDED) {
    id own = make([Counter class]), own_value = make([Counter class]);
    associate(own, own_value);
    EXPECT(associated(own) == own_value);
    id object = run_share(run, own), value = associated(object);
    TIMED(run) EXPECT(associated(object) == value);
    release(own);
    release(own_value);
}

ROW(associated_death, "birth and death with an association", .modes = PARALLEL) {
    Class cls = [Counter class];
    id value = make(cls);
    TIMED(run) {
        id object = make(cls);
        associate(object, value);
        release(object);
    }
    EXPECT([value retainCount] == 1);
    release(value);
}
