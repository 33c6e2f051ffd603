// What libobjc2 keeps for old programs: the names that GCC's runtime once had, and the interface of a garbage
// collector, as that behaves when there is no collector. Also the list of what this runtime can do.
#include "abi/gnustep/include/objc/capabilities.h"
#include "base/diagnostics.h"
#include "model/isa.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

EXPORTED int objc_test_capability(int capability) {
    switch (capability) {
    case OBJC_CAP_TYPE_DEPENDENT_DISPATCH:
    case OBJC_CAP_LOW_MEMORY:
    case OBJC_CAP_GARBAGE_COLLECTION: return 0;
    default: return capability >= 0 && capability < OBJC_CAP_TRACING;
    }
}

// The answer of a libobjc2 without OBJC_CAP_TRACING, which is how it is built by default.
EXPORTED int objc_registerTracingHook(SEL sel, IMP hook) { return ENOTSUP; }

// It served compilers that threw an object with its static type, which none does for this ABI.
EXPORTED int objc_set_apple_compatible_objcxx_exceptions(int is_on) {
    static _Atomic int setting = 1;
    return atomic_exchange(&setting, is_on != 0);
}

EXPORTED Class objc_get_class(const char *name) { return objc_getClass(name); }

EXPORTED Class objc_lookup_class(const char *name) { return objc_getClass(name); }

EXPORTED Class objc_get_meta_class(const char *name) { return class_of((id)objc_getClass(name)); }

// The state is a list of all classes. Those that have been given out are counted in its first entry.
EXPORTED Class objc_next_class(void **state) {
    Class *classes = *state;
    if (!classes) {
        *state = classes = objc_copyClassList(NULL);
        Class first = classes[0];
        classes[0] = Nil;
        return first;
    }
    uintptr_t index = (uintptr_t)classes[0] + 1;
    classes[0] = (Class)index;
    if (classes[index]) return classes[index];
    free(classes);
    return *state = Nil;
}

EXPORTED Class class_pose_as(Class impostor, Class original) {
    fatal("%s cannot pose as %s: this ABI has no posing. Use class_replaceMethod or a category",
          class_getName(impostor), class_getName(original));
}

EXPORTED BOOL objc_collectingEnabled(void) { return NO; }
EXPORTED BOOL objc_collecting_enabled(void) { return NO; }
EXPORTED BOOL objc_is_finalized(void *object) { return NO; }
EXPORTED void objc_collect(unsigned long options) {}
EXPORTED void objc_clear_stack(unsigned long options) {}
EXPORTED void objc_set_collection_threshold(size_t threshold) {}
EXPORTED void objc_set_collection_ratio(size_t ratio) {}
EXPORTED void objc_startCollectorThread(void) {}
EXPORTED void objc_finalizeOnMainThread(Class cls) {}
EXPORTED void objc_registerThreadWithCollector(void) {}
EXPORTED void objc_unregisterThreadWithCollector(void) {}
EXPORTED void objc_assertRegisteredThreadWithCollector(void) {}

EXPORTED id objc_allocate_object(Class cls, int extra_bytes) {
    return class_createInstance(cls, (size_t)extra_bytes);
}

EXPORTED id objc_read_weak(id *location) { return *location; }
EXPORTED id objc_assign_weak(id value, id *location) { return *location = value; }
EXPORTED id objc_assign_global(id value, id *location) { return *location = value; }
EXPORTED id objc_assign_strongCast(id value, id *location) { return *location = value; }

EXPORTED id objc_assign_ivar(id value, id object, ptrdiff_t offset) {
    return *(id *)((char *)object + offset) = value;
}

EXPORTED void *objc_memmove_collectable(void *to, const void *from, size_t size) {
    return memmove(to, from, size);
}

#define COMPARE_AND_SWAP(name)                                                                               \
    EXPORTED BOOL name(id expected, id replacement, _Atomic(id) *location) {                                 \
        return atomic_compare_exchange_strong(location, &expected, replacement);                             \
    }

COMPARE_AND_SWAP(objc_atomicCompareAndSwapPtr)
COMPARE_AND_SWAP(objc_atomicCompareAndSwapPtrBarrier)
COMPARE_AND_SWAP(objc_atomicCompareAndSwapGlobal)
COMPARE_AND_SWAP(objc_atomicCompareAndSwapGlobalBarrier)
COMPARE_AND_SWAP(objc_atomicCompareAndSwapInstanceVariable)
COMPARE_AND_SWAP(objc_atomicCompareAndSwapInstanceVariableBarrier)
