// The public functions that read and write an object's ivars, with the ownership that they were compiled
// with.
#include "object/ivar_access.h"

#include "model/isa.h"

struct search {
    size_t offset;
    enum ownership found;
};

static void match(size_t offset, enum ownership ownership, void *context) {
    struct search *search = context;
    if (offset == search->offset) search->found = ownership;
}

enum ownership ivar_ownership(Class cls, Ivar ivar) {
    struct search search = {(size_t)*ivar->offset, OWNERSHIP_UNKNOWN};
    class_realize(cls);
    while (class_superclass(cls) && class_record(class_superclass(cls))->instance_size > search.offset)
        cls = class_superclass(cls);
    bool is_managed = abi_visit_references(cls, match, &search);
    return search.found == OWNERSHIP_UNKNOWN && is_managed ? OWNERSHIP_UNRETAINED : search.found;
}

static id *slot_of(id object, Ivar ivar) { return (id *)((char *)object + *ivar->offset); }

static void set(id object, Ivar ivar, id value, enum ownership if_unknown) {
    if (!is_in_memory(object) || !ivar) return;
    enum ownership ownership = ivar_ownership(class_in_memory(object), ivar);
    if (ownership == OWNERSHIP_UNKNOWN) ownership = if_unknown;
    if (ownership == OWNERSHIP_STRONG)
        objc_storeStrong(slot_of(object, ivar), value);
    else if (ownership == OWNERSHIP_WEAK)
        objc_storeWeak(slot_of(object, ivar), value);
    else
        *slot_of(object, ivar) = value;
}

void object_setIvar(id object, Ivar ivar, id value) { set(object, ivar, value, OWNERSHIP_UNRETAINED); }

void object_setIvarWithStrongDefault(id object, Ivar ivar, id value) {
    set(object, ivar, value, OWNERSHIP_STRONG);
}

id object_getIvar(id object, Ivar ivar) {
    if (!is_in_memory(object) || !ivar) return nil;
    if (*ivar->offset == 0) return (id)class_in_memory(object);
    id *slot = slot_of(object, ivar);
    return ivar_ownership(class_in_memory(object), ivar) == OWNERSHIP_WEAK ? objc_loadWeak(slot) : *slot;
}

static Ivar ivar_named(id object, const char *name) {
    return is_in_memory(object) ? class_getInstanceVariable(class_in_memory(object), name) : NULL;
}

Ivar object_setInstanceVariable(id object, const char *name, void *value) {
    Ivar ivar = ivar_named(object, name);
    object_setIvar(object, ivar, value);
    return ivar;
}

Ivar object_setInstanceVariableWithStrongDefault(id object, const char *name, void *value) {
    Ivar ivar = ivar_named(object, name);
    object_setIvarWithStrongDefault(object, ivar, value);
    return ivar;
}

Ivar object_getInstanceVariable(id object, const char *name, void **value) {
    Ivar ivar = ivar_named(object, name);
    if (value) *value = object_getIvar(object, ivar);
    return ivar;
}
