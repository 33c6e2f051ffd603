// The entry points for counting and allocation: those that compiled code calls, which honour overrides, and
// the _objc_root ones, with which a root class implements those methods.
#include "object/arc.h"

#include "base/diagnostics.h"
#include "object/instance.h"

id objc_retain(id object) { return arc_retain(object); }

void objc_release(id object) { arc_release(object); }

void objc_storeStrong(id *location, id object) {
    id old = *location;
    if (object == old) return;
    arc_retain(object);
    *location = object;
    arc_release(old);
}

id _objc_rootRetain(id object) {
    return is_in_memory(object) ? count_retain(object, view_of(object)) : object;
}

void _objc_rootRelease(id object) {
    if (is_in_memory(object)) count_release(object, view_of(object));
}

uintptr_t _objc_rootRetainCount(id object) { return is_in_memory(object) ? count_get(object) : UINTPTR_MAX; }

bool _objc_rootTryRetain(id object) {
    return !is_in_memory(object) || count_try_retain(object, view_of(object));
}

bool _objc_rootIsDeallocating(id object) {
    return is_in_memory(object) && object_is_dying(object, view_of(object));
}

void _objc_rootDealloc(id object) { object_dispose(object); }

id _objc_rootInit(id object) { return object; }

static SLOW_PATH id allocate_or_fail(Class cls) {
    id object = instance_create(cls, 0);
    if (unlikely(!object)) fatal("attempt to allocate object of class '%s' failed", class_getName(cls));
    return object;
}

FAST_PATH id allocate(Class cls) {
    id object = instance_create_cached(cls);
    return likely(object) ? object : allocate_or_fail(cls);
}

FAST_PATH bool has_plain_alloc(Class cls) { return likely(class_has(class_of((id)cls), CLASS_PLAIN_ALLOC)); }

id _objc_rootAllocWithZone(Class cls, objc_zone_t zone) {
    (void)zone;
    return allocate(cls);
}

id objc_allocWithZone(Class cls) {
    if (!cls) return nil;
    return has_plain_alloc(cls) ? allocate(cls) : send_with((id)cls, SEL_ALLOC_WITH_ZONE, NULL);
}

id _objc_rootAlloc(Class cls) { return objc_allocWithZone(cls); }

id objc_alloc(Class cls) {
    if (!cls) return nil;
    return has_plain_alloc(cls) ? allocate(cls) : send((id)cls, SEL_ALLOC);
}

static SLOW_PATH id alloc_init_slowly(Class cls) {
    id object = objc_alloc(cls);
    return is_in_memory(object) && class_has(class_in_memory(object), CLASS_PLAIN_INIT)
               ? object
               : send(object, SEL_INIT);
}

id objc_alloc_init(Class cls) {
    id object = cls && has_plain_alloc(cls) ? instance_create_cached(cls) : nil;
    if (unlikely(!object)) return alloc_init_slowly(cls);
    return class_has(cls, CLASS_PLAIN_INIT) ? object : send(object, SEL_INIT);
}
