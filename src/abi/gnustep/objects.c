// The functions on objects, where libobjc2 differs from the core.
#include "object/instance.h"

#include <string.h>

// Passes over the classes of own_methods.c.
FAST_PATH Class visible(Class cls) {
    while (likely(cls) && unlikely(class_has(cls, CLASS_HIDDEN))) cls = class_superclass(cls);
    return cls;
}

OVERRIDE(Class, object_getClass, id object) { return visible(class_of(object)); }

OVERRIDE(Class, object_setClass, id object, Class cls) { return visible(instance_set_class(object, cls)); }

OVERRIDE(const char *, object_getClassName, id object) { return object ? object_getClassName(object) : NULL; }

// `size` is that of the whole object.
OVERRIDE(id, object_copy, id object, size_t size) {
    size_t instance_size = class_getInstanceSize(class_of(object));
    return object_copy(object, size > instance_size ? size - instance_size : 0);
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
