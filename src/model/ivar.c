// The public functions that describe instance variables, and add them to a class under construction.
// Any other class's ivars never change, so they are searched with no lock.
#include "base/memory.h"
#include "model/class.h"

#include <string.h>

static Ivar search_own(Class cls, const char *name) {
    const struct list *ivars = &class_record(cls)->extras->ivars;
    for (uint32_t i = 0; i < ivars->count; i++) {
        Ivar ivar = ivars->items[i];
        if (ivar->name && strcmp(ivar->name, name) == 0) return ivar;
    }
    return NULL;
}

static Ivar search_own_safely(Class cls, const char *name) {
    class_realize(cls);
    if (likely(!class_has(cls, CLASS_UNDER_CONSTRUCTION))) return search_own(cls, name);
    HOLD_LOCK(&runtime_lock);
    return search_own(cls, name);
}

Ivar class_getInstanceVariable(Class cls, const char *name) {
    if (!name) return NULL;
    Ivar ivar = NULL;
    for (; cls && !ivar; cls = class_superclass(cls)) ivar = search_own_safely(cls, name);
    return ivar;
}

Ivar class_getClassVariable(Class cls, const char *name) {
    return cls ? class_getInstanceVariable(cls->isa, name) : NULL;
}

Ivar *class_copyIvarList(Class cls, unsigned *count) {
    HOLD_LOCK(&runtime_lock);
    return list_copy_out(cls ? &class_realize_locked(cls)->extras->ivars : NULL, OLDEST_FIRST, count);
}

BOOL class_addIvar(Class cls, const char *name, size_t size, uint8_t alignment_log2, const char *types) {
    if (!cls || size > INT32_MAX || alignment_log2 > 30) return NO;
    if (name && !*name) name = NULL;
    HOLD_LOCK(&runtime_lock);
    struct class_record *record = class_realize_locked(cls);
    if (!class_has(cls, CLASS_UNDER_CONSTRUCTION) || class_has(cls, CLASS_META)) return NO;
    if (name && search_own(cls, name)) return NO;

    uint32_t alignment = (uint32_t)1 << alignment_log2;
    size_t offset = ROUND_UP(record->instance_size, alignment);
    if (offset + size > INT32_MAX) return NO;

    struct added_ivar {
        struct objc_ivar ivar;
        int32_t offset;
    } *added = class_own(cls, memory_allocate(sizeof *added));
    added->offset = (int32_t)offset;
    added->ivar =
        (struct objc_ivar){&added->offset, class_own_string(cls, name),
                           class_own_string(cls, types ? types : ""), alignment_log2, (uint32_t)size};
    list_append(&class_edit_extras(cls)->ivars, &added->ivar);
    record->instance_size = (uint32_t)(offset + size);
    if (alignment > record->alignment) record->alignment = alignment;
    // It may have been messaged already, and so have chosen a bin for its old size.
    class_clear_flags(cls, UINT32_MAX << CLASS_BIN_SHIFT);
    return YES;
}

const char *ivar_getName(Ivar ivar) { return ivar ? ivar->name : NULL; }

const char *ivar_getTypeEncoding(Ivar ivar) { return ivar ? ivar->types : NULL; }

ptrdiff_t ivar_getOffset(Ivar ivar) { return ivar ? *ivar->offset : 0; }
