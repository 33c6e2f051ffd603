// Questions that libraries ask the runtime in their inner loops.
#include "fixtures.h"

@protocol Unimplemented
- (void)neverImplemented;
@end

static long time_responds(Run *run, SEL selector) {
    Class cls = [SubCounter class];
    release(make(cls));
    long yeses = 0;
    TIMED(run) yeses += class_respondsToSelector(cls, selector);
    return yeses;
}

ROW(responds_yes, "class_respondsToSelector, yes", .modes = PARALLEL) {
    EXPECT(time_responds(run, @selector(next:)) == run->count);
}

ROW(responds_no, "class_respondsToSelector, no", .modes = PARALLEL) {
    EXPECT(time_responds(run, @selector(neverImplemented)) == 0);
}

ROW(conforms, "class_conformsToProtocol", .modes = PARALLEL) {
    Class cls = [Counter class];
    Protocol *protocol = counting_protocol();
    long yeses = 0;
    TIMED(run) yeses += class_conformsToProtocol(cls, protocol);
    EXPECT(yeses == run->count);
}

ROW(register_selector, "sel_registerName, existing", .modes = PARALLEL) {
    SEL first = sel_registerName("neverImplemented");
    long same = 0;
    TIMED(run) same += sel_registerName("neverImplemented") == first;
    EXPECT(same == run->count && sel_isEqual(first, @selector(neverImplemented)));
}

ROW(get_class, "objc_getClass", .modes = PARALLEL) {
    Class cls = [SubCounter class];
    long same = 0;
    TIMED(run) same += (Class)objc_getClass("SubCounter") == cls;
    EXPECT(same == run->count);
}
