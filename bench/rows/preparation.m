// What the threads do with the runtime before any row is timed.
#include "fixtures.h"

void *new_visited_object(void) { return make([Holder class]); }

void visit_object(void *object) {
    Holder *holder = object;
    id value = make([Counter class]);
    retain(holder);
    @synchronized(holder) {
        holder.held = value;
    }
#ifdef HAS_ARC_CALLS
    id weak;
    objc_initWeak(&weak, holder);
    objc_destroyWeak(&weak);
    objc_setAssociatedObject(holder, object, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
#endif
    release(holder);
    release(value);
}

void use_runtime(void) {
    id object = new_visited_object();
    visit_object(object);
    release(object);
}
