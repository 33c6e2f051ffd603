// Realising classes, and the tree of those that are realised. class.h has the invariants.
#include "model/class.h"

#include "base/memory.h"
#include "base/read_mostly.h"
#include "base/switches.h"
#include "model/cache.h"
#include "model/layout.h"
#include "model/observer.h"
#include "model/seam.h"

#include <stdlib.h>

_Static_assert(offsetof(struct objc_class, superclass) == CLASS_SUPERCLASS, "layout.h");
_Static_assert(offsetof(struct objc_class, buckets) == CLASS_BUCKETS, "layout.h");
_Static_assert(offsetof(struct objc_class, bucket_mask) == CLASS_BUCKET_MASK, "layout.h");
_Static_assert(offsetof(struct objc_method, key) == ABI_METHOD_KEY, "abi_layout.h");
_Static_assert(offsetof(struct objc_method, imp) == ABI_METHOD_IMP, "abi_layout.h");

size_t class_record_count;
static const struct class_extras no_extras;
static Class first_root;
static struct map waiting_categories; // from an unrealised class to a list, in the order loaded

void class_link(Class cls) {
    struct class_record *record = class_record(cls);
    Class superclass = class_superclass(cls);
    Class *head = superclass ? &class_record(superclass)->first_subclass : &first_root;
    record->next_sibling = *head;
    record->link_to_self = head;
    if (*head) class_record(*head)->link_to_self = &record->next_sibling;
    *head = cls;
}

void class_unlink(Class cls) {
    struct class_record *record = class_record(cls);
    *record->link_to_self = record->next_sibling;
    if (record->next_sibling) class_record(record->next_sibling)->link_to_self = record->link_to_self;
}

Class class_first_root(void) { return first_root; }

Class class_next_outside(Class top, Class cls) {
    for (; cls != top; cls = class_superclass(cls))
        if (class_record(cls)->next_sibling) return class_record(cls)->next_sibling;
    return Nil;
}

Class class_next_under(Class top, Class cls) {
    Class subclass = class_record(cls)->first_subclass;
    return subclass ? subclass : class_next_outside(top, cls);
}

void class_bequeath_flags(Class cls, uint32_t flags) {
    FOR_EACH_CLASS_UNDER(heir, cls) class_set_flags(heir, flags);
}

struct class_record *class_install_record(Class cls, Class owner) {
    struct class_record *record = read_mostly_allocate(sizeof *record);
    record->compiled = *class_record_word(cls);
    record->holder = cls;
    atomic_init(&record->extras, &no_extras);
    record->instance_class = owner;
    *class_record_word(cls) = record;
    record->cache_holder = unlikely(observer.hides_caches) ? cache_make_holder(cls) : cls;
    class_record_count++;
    class_link(cls);

    uint32_t flags = cls == owner ? 0 : CLASS_META;
    Class superclass = class_superclass(cls);
    if (superclass) {
        flags |= class_flags(superclass) & CLASS_INHERITED_FLAGS;
        record->overrides = class_record(superclass)->overrides;
        record->instance_size = class_record(superclass)->instance_size;
        record->alignment = class_record(superclass)->alignment;
    } else {
        record->overrides = CLASS_ALL_PLAIN;
        record->instance_size = record->alignment = sizeof(Class);
    }
    if (cls != owner) {
        record->instance_size = ABI_CLASS_WORDS * sizeof(void *);
        record->version = 7; // as on Apple's runtime, where old programs test it
    }
    RELAXED_STORE(&cls->flags, flags);
    OBSERVE(did_make_record, cls);
    return record;
}

void class_publish(Class cls) {
    race_release(&cls->flags);
    RELEASE_STORE(&cls->flags, RELAXED_LOAD(&cls->flags) | CLASS_REALIZED);
}

struct class_extras *class_edit_extras(Class cls) {
    struct class_record *record = class_record(cls);
    if (record->extras == &no_extras) RELEASE_STORE(&record->extras, memory_allocate(sizeof no_extras));
    return (struct class_extras *)record->extras;
}

static void destroy_extras(struct class_extras *extras) {
    for (uint32_t i = 0; i < extras->owned.count; i++) free(extras->owned.items[i]);
    for (uint32_t i = 0; i < extras->read_mostly.count; i++) read_mostly_free(extras->read_mostly.items[i]);
    struct list *lists[] = {&extras->properties,   &extras->protocols, &extras->ivars,
                            &extras->refused_keys, &extras->owned,     &extras->read_mostly};
    for (size_t i = 0; i < COUNT_OF(lists); i++) list_clear(lists[i]);
    free(extras);
}

void class_destroy(Class cls) {
    struct class_record *record = class_record(cls);
    OBSERVE(will_destroy_record, cls);
    if (record->extras->hooks) hooks_dispose(cls);
    class_unlink(cls);
    cache_destroy(cls);
    if (record->extras != &no_extras) destroy_extras(class_edit_extras(cls));
    list_clear(&record->methods);
    if (record->method_index) map_clear(record->method_index);
    free(record->method_index);
    read_mostly_free(record);
    read_mostly_free(cls);
    class_record_count--;
}

void *class_own(Class cls, void *block) {
    list_append(&class_edit_extras(cls)->owned, block);
    return block;
}

void *class_own_read_mostly(Class cls, void *block) {
    list_append(&class_edit_extras(cls)->read_mostly, block);
    return block;
}

const char *class_own_string(Class cls, const char *text) {
    return text ? class_own(cls, memory_copy_string(text)) : NULL;
}

static void attach_category(Class cls, void *category) {
    uint32_t first = class_record(cls)->methods.count, first_of_meta = class_record(cls->isa)->methods.count;
    abi_attach_category(cls, category);
    OBSERVE(did_attach_category, cls, category, first);
    OBSERVE(did_attach_category, cls->isa, category, first_of_meta);
}

void class_add_category(Class cls, void *compiled_category) {
    if (class_has(cls, CLASS_REALIZED)) {
        attach_category(cls, compiled_category);
        return;
    }
    struct list *waiting = map_get(&waiting_categories, cls);
    if (!waiting) {
        waiting = memory_allocate(sizeof *waiting);
        map_insert(&waiting_categories, cls, waiting);
    }
    list_append(waiting, compiled_category);
}

static void realize_pair(Class cls) {
    class_install_record(cls, cls);
    class_install_record(cls->isa, cls);
    abi_realize_pair(cls);
    LOG_IF(OBJC_PRINT_CLASS_SETUP, "CLASS: realizing class '%s' %p", class_record(cls)->name, (void *)cls);

    struct list *waiting = map_take(&waiting_categories, cls);
    if (waiting) {
        for (uint32_t i = 0; i < waiting->count; i++) attach_category(cls, waiting->items[i]);
        list_clear(waiting);
        free(waiting);
    }
    class_publish(cls->isa);
    class_publish(cls);
}

// A copy of a class's bytes has a record too, but not its own.
static struct class_record *checked_record(Class cls) {
    if (unlikely(class_record(cls)->holder != cls)) fatal("Attempt to use unknown class %p.", (void *)cls);
    return class_record(cls);
}

struct class_record *class_realize_locked(Class cls) {
    if (class_has(cls, CLASS_REALIZED)) return checked_record(cls);

    // A list, not recursion: hierarchies can be deep and stacks small.
    struct list lineage = {0};
    for (Class next = cls; next && !class_has(next, CLASS_REALIZED); next = class_superclass(next)) {
        next = abi_class_defined_by(next);
        list_append(&lineage, next);
    }
    while (lineage.count > 0) realize_pair(lineage.items[--lineage.count]);
    list_clear(&lineage);
    return class_record(cls);
}

void class_realize_slowly(Class cls) {
    HOLD_LOCK(&runtime_lock);
    class_realize_locked(cls);
}
