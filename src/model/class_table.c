// The table of class names, and the public functions that look classes up or list them.
// A disposed class's name stays in the table with no value, because readers take no lock.
#include "model/class_table.h"

#include "base/diagnostics.h"
#include "base/name_table.h"

Class (*_Atomic missing_class_finder)(const char *name);

static struct name_table names;
static struct list announced; // compiled classes that may not be realised yet

Class class_table_find(const char *name) {
    struct name *entry = name ? name_table_find(&names, name) : NULL;
    return entry ? ACQUIRE_LOAD(&entry->value) : Nil;
}

static Class claim_name(struct name *entry, Class cls) {
    if (!RELAXED_LOAD(&entry->value)) RELEASE_STORE(&entry->value, cls);
    return RELAXED_LOAD(&entry->value);
}

Class class_table_announce(Class cls, const char *name) {
    list_append(&announced, cls);
    return claim_name(name_table_intern(&names, name), cls);
}

void class_table_reserve(size_t extra) {
    name_table_reserve(&names, extra);
    list_reserve(&announced, (uint32_t)extra);
}

const char *class_table_intern(const char *name) { return name_table_intern(&names, name)->text; }

void class_table_add(Class cls) { claim_name(name_with_text(class_record(cls)->name), cls); }

void class_table_remove(Class cls) {
    struct name *entry = name_with_text(class_record(cls)->name);
    if (RELAXED_LOAD(&entry->value) == cls) RELAXED_STORE(&entry->value, NULL);
}

Class objc_getClass(const char *name) {
    Class cls = class_table_find(name);
    if (likely(cls) || !name) return cls;
    Class (*find)(const char *) = ACQUIRE_LOAD(&missing_class_finder);
    return find ? find(name) : Nil;
}

Class objc_lookUpClass(const char *name) { return objc_getClass(name); }

Class objc_getRequiredClass(const char *name) {
    Class cls = objc_getClass(name);
    if (!cls) fatal("link error: class '%s' not found.", name);
    return cls;
}

Class objc_getMetaClass(const char *name) {
    if (!name) return Nil;
    Class cls = objc_getClass(name);
    if (!cls) warn("class `%s' not linked into application", name);
    return cls ? cls->isa : Nil;
}

static struct list all_classes(void) {
    HOLD_LOCK(&runtime_lock);
    for (uint32_t i = 0; i < announced.count; i++) class_realize_locked(announced.items[i]);
    list_clear(&announced);

    struct list classes = {0};
    FOR_EACH_CLASS(cls) {
        if (!class_has(cls, CLASS_META | CLASS_UNDER_CONSTRUCTION)) list_append(&classes, cls);
    }
    return classes;
}

int objc_getClassList(Class *buffer, int capacity) {
    struct list classes = all_classes();
    int count = (int)classes.count;
    for (int i = 0; buffer && i < count && i < capacity; i++) buffer[i] = classes.items[i];
    list_clear(&classes);
    return count;
}

Class *objc_copyClassList(unsigned *count) {
    struct list classes = all_classes();
    Class *copy = list_copy_out(&classes, OLDEST_FIRST, count);
    list_clear(&classes);
    return copy;
}
