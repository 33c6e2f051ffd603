// Attaching and searching methods, noticing those that override what the runtime would otherwise skip, and
// the public functions that read a Method.
#include "model/method.h"

#include "base/memory.h"
#include "base/switches.h"
#include "model/cache.h"
#include "model/selector.h"

enum { LONGEST_SCAN = 24 };

static struct list trusted_classes;

static uint64_t filter_bit(selector_key key) { return (uint64_t)1 << ((uintptr_t)key / 8 % 64); }

FAST_PATH Method search_record(struct class_record *record, selector_key key) {
    if (!(record->key_filter & filter_bit(key))) return NULL;
    if (record->method_index) return map_get(record->method_index, key);
    for (uint32_t i = record->methods.count; i-- > 0;) {
        Method method = record->methods.items[i];
        if (method->key == key) return method;
    }
    return NULL;
}

Method method_search_own(Class cls, selector_key key) { return search_record(class_record(cls), key); }

Method method_search(Class cls, selector_key key) {
    for (size_t steps = 0; cls; cls = class_superclass(cls)) {
        if (unlikely(++steps > class_record_count)) fatal("Memory corruption in class list.");
        Method method = search_record(class_record(cls), key);
        if (method) return method;
    }
    return NULL;
}

Class method_owner(Class cls, Method method) {
    while (cls && method_search_own(cls, method->key) != method) cls = class_superclass(cls);
    return cls;
}

void class_log_overrides(Class cls, uint32_t plain_flags) {
    const char *name = class_record(cls)->name, *side = class_has(cls, CLASS_META) ? " (meta)" : "";
    if (!*side && (plain_flags & CLASS_PLAIN_COUNTING)) LOG_IF(OBJC_PRINT_CUSTOM_RR, "CUSTOM RR: %s", name);
    if (*side && (plain_flags & CLASS_PLAIN_ALLOC))
        LOG_IF(OBJC_PRINT_CUSTOM_AWZ, "CUSTOM AWZ: %s%s", name, side);
    if (plain_flags & CLASS_PLAIN_CORE) LOG_IF(OBJC_PRINT_CUSTOM_CORE, "CUSTOM Core: %s%s", name, side);
}

void class_add_overrides(Class cls, uint32_t plain_flags) {
    if ((class_record(cls)->overrides & plain_flags) == plain_flags) return;
    FOR_EACH_CLASS_UNDER(heir, cls) {
        class_record(heir)->overrides |= plain_flags;
        if (!class_has(heir, plain_flags)) continue;
        class_log_overrides(heir, class_flags(heir) & plain_flags);
        class_clear_flags(heir, plain_flags);
    }
}

static void notice_known_method(Class cls, Method method) {
    uint32_t gained = 0;
    if (method->key == known_key(SEL_CONSTRUCT)) {
        class_record(cls)->constructor = method;
        gained = CLASS_HAS_CONSTRUCTORS;
    } else if (method->key == known_key(SEL_DESTRUCT)) {
        class_record(cls)->destructor = method;
        gained = CLASS_HAS_DESTRUCTORS;
    } else if (method->key == known_key(SEL_NOTE_ASSOCIATED_OBJECTS) ||
               method->key == known_key(SEL_SET_WEAKLY_REFERENCED)) {
        gained = CLASS_HEARS_OF_SIDE_DATA;
    }
    if (gained) class_bequeath_flags(cls, gained);

    uint32_t lost = selector_plain_flag(method->key);
    class_add_overrides(cls, class_has(cls, CLASS_META) ? lost : lost & ~(uint32_t)CLASS_PLAIN_ALLOC);
}

static void index_methods(struct class_record *record, uint32_t first_new) {
    if (record->methods.count <= LONGEST_SCAN) return;
    if (!record->method_index) {
        record->method_index = memory_allocate(sizeof *record->method_index);
        first_new = 0;
    }
    for (uint32_t i = first_new; i < record->methods.count; i++) {
        Method method = record->methods.items[i];
        map_put(record->method_index, method->key, method);
    }
}

void methods_attach(Class cls, Method methods, uint32_t count) {
    if (count == 0) return;
    struct class_record *record = class_record(cls);
    list_reserve(&record->methods, count);
    for (uint32_t i = count; i-- > 0;) {
        list_append(&record->methods, &methods[i]);
        record->key_filter |= filter_bit(methods[i].key);
        if (selector_is_known(methods[i].key)) notice_known_method(cls, &methods[i]);
    }
    index_methods(record, record->methods.count - count);

    FOR_EACH_CLASS_UNDER(heir, cls) {
        if (class_record(heir)->cache_count == 0) continue;
        cache_forget_refusals(heir);
        for (uint32_t i = 0; i < count; i++) cache_forget(heir, methods[i].key);
    }
    abi_class_changed(cls, methods, count);
}

void class_trust_methods(Class cls) {
    class_record(cls)->overrides = 0;
    list_append(&trusted_classes, cls);
}

// A Method does not know its class. But only a trusted class has a shortcut to lose: any other gave it up by
// having the method, or vouches for the method whatever its IMP.
void method_did_change(Method method) {
    if (!selector_is_known(method->key)) return;
    if (method->key == known_key(SEL_RESOLVE_INSTANCE_METHOD) ||
        method->key == known_key(SEL_RESOLVE_CLASS_METHOD))
        caches_forget_refusals();
    for (uint32_t i = 0; i < trusted_classes.count; i++)
        if (method_search_own(trusted_classes.items[i], method->key) == method)
            notice_known_method(trusted_classes.items[i], method);
}

SEL method_getName(Method method) { return method ? abi_selector_for(method->key, method->types) : NULL; }

const char *method_getTypeEncoding(Method method) { return method ? method->types : NULL; }

IMP method_getImplementation(Method method) { return method ? method_imp(method) : NULL; }

Method *class_copyMethodList(Class cls, unsigned *count) {
    HOLD_LOCK(&runtime_lock);
    return list_copy_out(cls ? &class_realize_locked(cls)->methods : NULL, NEWEST_FIRST, count);
}
