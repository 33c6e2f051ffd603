// Functions that stand for one message. Each skips the send only where the receiver's class is known to have
// NSObject's method, and then does just what that would.
#include "object/arc.h"

FAST_PATH bool has_plain_core(id object) { return likely(class_has(class_of(object), CLASS_PLAIN_CORE)); }

id objc_opt_new(Class cls) {
    if (!cls) return nil;
    return has_plain_core((id)cls) ? objc_alloc_init(cls) : send((id)cls, SEL_NEW);
}

id objc_opt_self(id object) { return !object || has_plain_core(object) ? object : send(object, SEL_SELF); }

Class objc_opt_class(id object) {
    if (!object) return Nil;
    if (!has_plain_core(object)) return (Class)send(object, SEL_CLASS);
    return object_isClass(object) ? (Class)object : class_of(object);
}

static BOOL ask(id object, enum known_selector question, const void *argument) {
    return ((BOOL(*)(id, SEL, const void *))objc_msgSend)(object, known_selectors[question], argument);
}

BOOL objc_opt_isKindOfClass(id object, Class ancestor) {
    if (!object || !has_plain_core(object)) return ask(object, SEL_IS_KIND_OF_CLASS, ancestor);
    return class_inherits(class_of(object), ancestor);
}

BOOL objc_opt_respondsToSelector(id object, SEL sel) {
    if (!object || !has_plain_core(object)) return ask(object, SEL_RESPONDS_TO_SELECTOR, sel);
    return class_respondsToSelector(class_of(object), sel);
}

bool objc_isUniquelyReferenced(id object) {
    if (!is_in_memory(object)) return false;
    if (class_has(class_in_memory(object), CLASS_PLAIN_COUNTING)) return _objc_rootRetainCount(object) == 1;
    return (uintptr_t)send(object, SEL_RETAIN_COUNT) == 1;
}

id objc_msgSend_noarg(id self, SEL sel) { return ((id(*)(id, SEL))objc_msgSend)(self, sel); }
