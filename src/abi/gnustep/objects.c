// The functions on objects, where libobjc2 differs from the core.
#include "abi/gnustep/flavour.h"
#include "object/instance.h"

#include <string.h>

OVERRIDE(Class, object_getClass, id object) { return class_visible(class_of(object)); }

// GNUstep Base gives a class to stack memory that holds anything at all, so the old isa cannot be followed.
// The new class is told to expect whatever the old one might have passed on.
OVERRIDE(Class, object_setClass, id object, Class cls) {
    if (!is_in_memory(object) || !cls) return class_of(object);
    enum { ANY_PAST = CLASS_ODD_SIZED | CLASS_HAS_SIDE_DATA };
    class_realize(cls);
    if ((class_flags(cls) & ANY_PAST) != ANY_PAST) class_set_flags(cls, ANY_PAST);
    block_watch(object);
    Class old = class_in_memory(object);
    RELEASE_STORE(isa_word(object), (uintptr_t)cls);
    return old;
}

OVERRIDE(const char *, object_getClassName, id object) { return object ? object_getClassName(object) : NULL; }

// `size` is that of the whole object. A hidden class dies with its object, so the copy does not share it.
OVERRIDE(id, object_copy, id object, size_t size) {
    size_t instance_size = class_getInstanceSize(class_of(object));
    id copy = object_copy(object, size > instance_size ? size - instance_size : 0);
    instance_set_class(copy, class_visible(class_of(copy)));
    return copy;
}

static void *address_of(id object, Ivar ivar) { return (char *)object + ivar_getOffset(ivar); }

// These two pass the address of a value, which may be of any type.

OVERRIDE(Ivar, object_getInstanceVariable, id object, const char *name, void **address) {
    Ivar ivar = object_getInstanceVariable(object, name, NULL);
    if (address) *address = ivar ? address_of(object, ivar) : NULL;
    return ivar;
}

OVERRIDE(Ivar, object_setInstanceVariable, id object, const char *name, void *address) {
    Ivar ivar = object_getInstanceVariable(object, name, NULL);
    if (ivar && *ivar->types == '@')
        object_setIvar(object, ivar, *(id *)address);
    else if (ivar)
        memcpy(address_of(object, ivar), address, ivar->size);
    return ivar;
}

EXPORTED void objc_copyPropertyStruct(void *to, const void *from, ptrdiff_t size, BOOL is_atomic,
                                      BOOL has_objects) {
    objc_copyStruct(to, from, size, is_atomic, has_objects);
}

EXPORTED void objc_getCppObjectAtomic(void *to, const void *from, void (*copy)(void *to, const void *from)) {
    objc_copyCppObjectAtomic(to, from, copy);
}

EXPORTED void objc_setCppObjectAtomic(void *to, const void *from, void (*copy)(void *to, const void *from)) {
    objc_copyCppObjectAtomic(to, from, copy);
}
