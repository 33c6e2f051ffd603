// Objects on GCC's runtime are plain memory: it counts nothing, keeps nothing about them, and leaves the
// construction and destruction of C++ ivars to the root class. This stands in for most of src/object.
#include "abi/gcc/compiled.h"
#include "base/diagnostics.h"
#include "dispatch/send.h"
#include "model/isa.h"
#include "object/block_cache.h"
#include "object/pool.h"

#include <string.h>

// A root class may free an instance itself, or change its class, so a block's size is asked for at its death.
size_t instance_bin(Class cls) { return 0; }

void instance_clear_side_tables(id object) {}

id pool_return(id object, const void *return_address) { return send(object, SEL_AUTORELEASE); }

// GNUstep Base asks at every allocation. A class made at run time has no compiled size.
FAST_PATH size_t size_of_ivars(Class cls) {
    size_t size = likely(cls) ? (size_t)compiled_class(cls)->instance_size : 0;
    return likely(size) ? size : class_getInstanceSize(cls);
}

OVERRIDE(size_t, class_getInstanceSize, Class cls) { return size_of_ivars(cls); }

OVERRIDE(void *, object_getIndexedIvars, id object) {
    return object ? (char *)object + size_of_ivars(class_in_memory(object)) : NULL;
}

static size_t size_of_instance(Class cls, size_t extra_bytes) {
    size_t size = size_of_ivars(cls);
    if (size < sizeof(Class)) size = sizeof(Class);
    return extra_bytes > PTRDIFF_MAX - size ? PTRDIFF_MAX : size + extra_bytes;
}

static id allocate(Class cls, size_t size) {
    id object = block_cache_allocate(size, ALLOCATION_INSTANCE);
    if (unlikely(!object))
        fatal("out of memory: no room for %zu bytes of a new %s", size, class_getName(cls));
    return object;
}

FAST_PATH bool is_instantiable(Class cls) {
    return likely(cls) && likely(class_realize(cls)->instance_class == cls);
}

id class_createInstance(Class cls, size_t extra_bytes) {
    if (!is_instantiable(cls)) return nil;
    size_t size = size_of_instance(cls, extra_bytes);
    id object = allocate(cls, size);
    memset(object + 1, 0, size - sizeof *object);
    object->isa = cls;
    return object;
}

id object_copy(id object, size_t extra_bytes) {
    Class cls = class_of(object);
    if (!is_instantiable(cls)) return nil;
    size_t size = size_of_instance(cls, extra_bytes);
    return memcpy(allocate(cls, size), object, size);
}

id object_dispose(id object) {
    if (is_instantiable(class_of(object))) block_cache_free_any(object);
    return nil;
}

Class object_setClass(id object, Class cls) {
    if (!object) return Nil;
    Class old = class_in_memory(object);
    RELAXED_STORE(isa_word(object), (uintptr_t)cls);
    return old;
}

OVERRIDE(const char *, object_getClassName, id object) {
    return object ? object_getClassName(object) : "Nil";
}

static id *slot_of(id object, Ivar ivar) { return (id *)((char *)object + ivar_getOffset(ivar)); }

id object_getIvar(id object, Ivar ivar) { return object && ivar ? *slot_of(object, ivar) : nil; }

void object_setIvar(id object, Ivar ivar, id value) {
    if (object && ivar) *slot_of(object, ivar) = value;
}

Ivar object_getInstanceVariable(id object, const char *name, void **value) {
    Ivar ivar = class_getInstanceVariable(class_of(object), name);
    if (ivar && value) *value = object_getIvar(object, ivar);
    return ivar;
}

Ivar object_setInstanceVariable(id object, const char *name, void *value) {
    Ivar ivar = class_getInstanceVariable(class_of(object), name);
    object_setIvar(object, ivar, value);
    return ivar;
}

// GCC takes it that this never returns, so a handler must throw.
OVERRIDE(void, objc_enumerationMutation, id collection) {
    objc_enumerationMutation(collection);
    fatal("Collection %p mutated during fast enumeration", (void *)collection);
}
