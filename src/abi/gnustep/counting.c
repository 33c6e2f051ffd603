// Counting and allocation, beyond the core's fast paths. markers.c decides which classes take those.
//
// A class may count plainly before its fast paths open, which is when +initialize has ended. It must not be
// sent retain meanwhile, for a root class may implement that by calling objc_retain.
#include "abi/gnustep/counting.h"

#include "abi/gnustep/flavour.h"
#include "dispatch/initialize.h"

#include <Block.h>

// As on libobjc2, the result for a stack block is a copy.
id abi_retain(id object) {
    switch (counting_of(object)) {
    case COUNTED_PLAINLY: return count_retain(object, view_of(object));
    case COUNTED_AS_BLOCK: return (id)block_copy((struct block *)object);
    case COUNTED_BY_MESSAGE: return send(object, SEL_RETAIN);
    default: return object;
    }
}

void abi_release(id object) {
    switch (counting_of(object)) {
    case COUNTED_PLAINLY: count_release(object, view_of(object)); break;
    case COUNTED_AS_BLOCK: block_release((struct block *)object); break;
    case COUNTED_BY_MESSAGE: send(object, SEL_RELEASE); break;
    default: break;
    }
}

enum counting counting_of(id object) {
    Class cls = class_in_memory(object);
    struct class_record *record = class_realize(cls);
    if (class_has(cls, CLASS_META | CLASS_UNCOUNTED))
        return is_block_class(cls) ? COUNTED_AS_BLOCK : NOT_COUNTED;
    if (class_has(cls, CLASS_INITIALIZED))
        return class_has(cls, CLASS_PLAIN_COUNTING) ? COUNTED_PLAINLY : COUNTED_BY_MESSAGE;
    HOLD_LOCK(&runtime_lock);
    return record->overrides & CLASS_PLAIN_COUNTING ? COUNTED_BY_MESSAGE : COUNTED_PLAINLY;
}

// Optimised code takes the result to be the argument, and so would never release a stack block's copy.
OVERRIDE(id, objc_retain, id object) {
    if (!is_in_memory(object)) return object;
    struct object_view view = view_of(object);
    if (likely(view.flags & CLASS_PLAIN_COUNTING)) return count_retain(object, view);
    return view.cls == (Class)_NSConcreteStackBlock ? object : abi_retain(object);
}

OVERRIDE(id, objc_storeStrong, id *location, id object) {
    id old = *location;
    if (object == old) return object;
    *location = object = arc_retain(object);
    arc_release(old);
    return object;
}

// With these four, a root class implements its counting methods.

EXPORTED id objc_retain_fast_np(id object) {
    return is_in_memory(object) ? count_retain(object, view_of(object)) : object;
}

EXPORTED void objc_release_fast_np(id object) {
    if (is_in_memory(object)) count_release(object, view_of(object));
}

EXPORTED BOOL objc_release_fast_no_destroy_np(id object) {
    return is_in_memory(object) && count_release_without_dealloc(object);
}

EXPORTED size_t object_getRetainCount_np(id object) { return _objc_rootRetainCount(object); }

// Even a class's first allocation goes without a message, if it has the marker.
FAST_PATH Class initialized(Class cls) {
    if (likely(cls)) class_ensure_initialized(cls);
    return cls;
}

OVERRIDE(id, objc_alloc, Class cls) { return objc_alloc(initialized(cls)); }

OVERRIDE(id, objc_allocWithZone, Class cls) { return objc_allocWithZone(initialized(cls)); }

OVERRIDE(id, objc_alloc_init, Class cls) { return objc_alloc_init(initialized(cls)); }
