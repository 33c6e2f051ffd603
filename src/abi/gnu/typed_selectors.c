// The table of SELs. It hangs in front of each interned name, and is read with no lock: entries are
// published by compare-and-swap, appended only, and never freed.
#include "abi/gnu/typed_selectors.h"

#include "base/lock.h"
#include "base/memory.h"
#include "model/selector.h"

#include <stdlib.h>
#include <string.h>

struct typed_selector {
    struct objc_selector sel;
    struct typed_selector *_Atomic next;
    char types[];
};

struct selectors {
    _Atomic(SEL) untyped;
    struct typed_selector *_Atomic typed;
};

_Static_assert(sizeof(struct selectors) == ABI_SELECTOR_PREFIX, "abi_layout.h");

static struct selectors *selectors_of(selector_key key) { return (struct selectors *)key - 1; }

// Outside brackets, a number is an argument's offset. Inside them it is a length or a width.
static const char *skip_insignificant(const char *types, int depth) {
    return types + strspn(types, depth > 0 ? "rnNoORV|" : "rnNoORV|+-0123456789");
}

// Offsets and qualifiers make no difference to how a method is called.
static bool are_equivalent(const char *one, const char *other) {
    if (strcmp(one, other) == 0) return true;
    for (int depth = 0;; one++, other++) {
        one = skip_insignificant(one, depth);
        other = skip_insignificant(other, depth);
        if (*one != *other) return false;
        if (!*one) return true;
        depth += (strchr("[{(", *one) != NULL) - (strchr("]})", *one) != NULL);
    }
}

static struct typed_selector *new_selector(selector_key key, const char *types) {
    size_t size = types ? strlen(types) + 1 : 0;
    struct typed_selector *entry = memory_allocate(sizeof *entry + size);
    entry->sel = (struct objc_selector){key, types ? memcpy(entry->types, types, size) : NULL};
    race_release(entry);
    return entry;
}

static SEL claim_untyped(SEL candidate) {
    SEL winner = NULL;
    return atomic_compare_exchange_strong(&selectors_of(candidate->key)->untyped, &winner, candidate)
               ? candidate
               : winner;
}

static SLOW_PATH SEL register_untyped(selector_key key) {
    struct typed_selector *entry = new_selector(key, NULL);
    SEL winner = claim_untyped(&entry->sel);
    if (winner != &entry->sel) free(entry);
    return winner;
}

static SEL register_typed(selector_key key, const char *types) {
    for (struct typed_selector *_Atomic *link = &selectors_of(key)->typed;;) {
        struct typed_selector *entry = ACQUIRE_LOAD(link);
        if (!entry) {
            struct typed_selector *fresh = new_selector(key, types);
            if (atomic_compare_exchange_strong(link, &entry, fresh)) return &fresh->sel;
            free(fresh);
        }
        race_acquire(entry);
        if (are_equivalent(entry->types, types)) return &entry->sel;
        link = &entry->next;
    }
}

SEL abi_selector_for(selector_key key, const char *types) {
    if (types) return register_typed(key, types);
    SEL sel = ACQUIRE_LOAD(&selectors_of(key)->untyped);
    return likely(sel) ? sel : register_untyped(key);
}

// The first @selector of a name is the one that sel_registerName gives, as on the runtimes replaced.
void selectors_load(SEL first, SEL end) {
    if (first == end) return;
    selectors_intern_all(&first->key, (size_t)(end - first), sizeof *first);
    for (SEL sel = first; sel < end; sel++)
        if (sel->key && !sel->types && !RELAXED_LOAD(&selectors_of(sel->key)->untyped)) claim_untyped(sel);
}

struct list selectors_named(const char *name) {
    struct list found = {0};
    HOLD_LOCK(&runtime_lock);
    gnu_register_loaded_types();
    selector_key key = name ? selector_find(name) : NULL;
    if (!key) return found;

    SEL untyped = ACQUIRE_LOAD(&selectors_of(key)->untyped);
    if (untyped) list_append(&found, untyped);
    for (struct typed_selector *entry = ACQUIRE_LOAD(&selectors_of(key)->typed); entry;
         entry = ACQUIRE_LOAD(&entry->next))
        list_append(&found, &entry->sel);
    return found;
}
