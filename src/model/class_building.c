// Classes made, copied, re-parented and disposed of at run time. Such a class is realised from birth.
#include "base/diagnostics.h"
#include "base/read_mostly.h"
#include "model/cache.h"
#include "model/class_table.h"
#include "model/method.h"

#include <string.h>

static Class allocate_class(Class superclass, size_t extra_bytes) {
    Class cls = read_mostly_allocate(ABI_CLASS_WORDS * sizeof(void *) + extra_bytes);
    atomic_init(&cls->superclass, superclass);
    atomic_init(&cls->buckets, empty_cache);
    return cls;
}

// Nobody else can see the class yet.
static void start_class(Class cls, Class owner, const char *interned_name, uint32_t flags) {
    class_install_record(cls, owner)->name = interned_name;
    RELAXED_STORE(&cls->flags, class_flags(cls) | CLASS_MADE_AT_RUN_TIME | flags);
    class_publish(cls);
}

Class objc_allocateClassPair(Class superclass, const char *name, size_t extra_bytes) {
    if ((!name && !class_namer) || extra_bytes > INT32_MAX) return Nil;
    HOLD_LOCK(&runtime_lock);
    if (class_table_find(name)) return Nil;
    if (superclass) {
        class_realize_locked(superclass);
        if (class_has(superclass, CLASS_UNDER_CONSTRUCTION | CLASS_META)) return Nil;
    }
    Class cls = allocate_class(superclass, extra_bytes);
    Class meta = allocate_class(superclass ? superclass->isa : cls, extra_bytes);
    cls->isa = meta;
    meta->isa = superclass ? superclass->isa->isa : meta;
    if (name) name = class_table_intern(name);
    start_class(cls, cls, name, CLASS_UNDER_CONSTRUCTION);
    start_class(meta, cls, name, CLASS_UNDER_CONSTRUCTION);
    return cls;
}

void objc_registerClassPair(Class cls) {
    if (!cls) return;
    HOLD_LOCK(&runtime_lock);
    const char *name = class_realize_locked(cls)->name;
    if (!class_has(cls, CLASS_UNDER_CONSTRUCTION)) {
        warn("objc_registerClassPair: class '%s' was %s!", name,
             class_has(cls, CLASS_MADE_AT_RUN_TIME) ? "already registered"
                                                    : "not allocated with objc_allocateClassPair");
        return;
    }
    class_clear_flags(cls, CLASS_UNDER_CONSTRUCTION);
    class_clear_flags(cls->isa, CLASS_UNDER_CONSTRUCTION);
    if (name) class_table_add(cls);
}

Class class_make_hidden(Class superclass) {
    const char *name = class_realize_locked(superclass)->name;
    Class cls = allocate_class(superclass, 0);
    cls->isa = superclass->isa;
    start_class(cls, cls, name, CLASS_HIDDEN | CLASS_UNDER_CONSTRUCTION);
    return cls;
}

static void append_all(struct list *to, const struct list *from) {
    for (uint32_t i = 0; i < from->count; i++) list_append(to, from->items[i]);
}

// The copy shares the metaclass, ivars, properties and protocols, and has Methods of its own.
Class objc_duplicateClass(Class original, const char *name, size_t extra_bytes) {
    if (!original || !name || extra_bytes > INT32_MAX) return Nil;
    HOLD_LOCK(&runtime_lock);
    struct class_record *from = class_realize_locked(original);
    Class cls = allocate_class(class_superclass(original), extra_bytes);
    cls->isa = original->isa;
    start_class(cls, cls, class_table_intern(name), 0);

    struct class_record *to = class_record(cls);
    to->compiled = from->compiled;
    to->instance_size = from->instance_size;
    to->alignment = from->alignment;
    to->version = from->version;
    struct class_extras *extras = class_edit_extras(cls);
    append_all(&extras->ivars, &from->extras->ivars);
    append_all(&extras->properties, &from->extras->properties);
    append_all(&extras->protocols, &from->extras->protocols);

    uint32_t count = from->methods.count;
    Method methods = class_own_read_mostly(cls, read_mostly_allocate(count * sizeof *methods));
    for (uint32_t i = 0; i < count; i++)
        memcpy(&methods[count - 1 - i], from->methods.items[i], sizeof *methods);
    methods_attach(cls, methods, count);
    class_table_add(cls);
    return cls;
}

static Class remaining_subclass(Class cls) {
    Class subclass = class_record(cls)->first_subclass;
    return subclass == cls->isa ? class_record(subclass)->next_sibling : subclass;
}

static bool can_dispose(Class cls) {
    HOLD_LOCK(&runtime_lock);
    const char *name = class_realize_locked(cls)->name;
    if (!class_has(cls, CLASS_MADE_AT_RUN_TIME) || class_record(cls->isa)->compiled)
        warn("objc_disposeClassPair: class '%s' was not allocated with objc_allocateClassPair!", name);
    else if (class_has(cls, CLASS_META))
        warn("objc_disposeClassPair: class '%s' is a metaclass, not a class!", name);
    else if (remaining_subclass(cls))
        warn("objc_disposeClassPair: class '%s' still has subclasses, including '%s'!", name,
             class_record(remaining_subclass(cls))->name);
    else
        return class_record(cls->isa)->instance_class == cls;
    return false;
}

void objc_disposeClassPair(Class cls) {
    if (!cls || !can_dispose(cls)) return;
    Class meta = cls->isa;
    instance_clear_side_tables((id)cls);
    instance_clear_side_tables((id)meta);

    HOLD_LOCK(&runtime_lock);
    if (class_record(cls)->name) class_table_remove(cls);
    class_destroy(meta);
    class_destroy(cls);
}

static void reparent(Class cls, Class superclass) {
    class_unlink(cls);
    RELEASE_STORE(&cls->superclass, superclass);
    class_link(cls);
    class_add_overrides(cls, class_record(superclass)->overrides);
    class_bequeath_flags(cls, class_flags(superclass) & CLASS_INHERITED_FLAGS);
    FOR_EACH_CLASS_UNDER(heir, cls) cache_forget_all(heir);
    abi_class_changed(cls, NULL, 0);
}

Class class_setSuperclass(Class cls, Class superclass) {
    if (!cls || !superclass) return Nil;
    HOLD_LOCK(&runtime_lock);
    class_realize_locked(cls);
    class_realize_locked(superclass);
    if (class_inherits(superclass, cls))
        fatal("class_setSuperclass: %s cannot inherit from %s, which inherits from it",
              class_record(cls)->name, class_record(superclass)->name);
    Class old = class_superclass(cls);
    reparent(cls, superclass);
    if (!class_has(cls, CLASS_META)) reparent(cls->isa, superclass->isa);
    return old;
}
