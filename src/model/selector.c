// The table of selector names, and the public functions on selectors.
#include "model/selector.h"

#include "base/name_table.h"
#include "model/class.h"

#define KNOWN_SELECTOR_ROW(constant, name, flag) {name, flag},
static const struct {
    const char *name;
    uint32_t plain_flag;
} known[] = {KNOWN_SELECTORS(KNOWN_SELECTOR_ROW)};

SEL known_selectors[KNOWN_SELECTOR_COUNT];
static struct name_table names = {.has_no_values = true, .prefix = ABI_SELECTOR_PREFIX};

void selectors_start(void) {
    for (size_t i = 0; i < KNOWN_SELECTOR_COUNT; i++)
        known_selectors[i] = abi_selector_for(selector_intern(known[i].name), NULL);
}

uint32_t selector_plain_flag(selector_key key) {
    for (enum known_selector i = 0; i < KNOWN_SELECTOR_COUNT; i++)
        if (known_key(i) == key) return known[i].plain_flag;
    return 0;
}

selector_key selector_intern(const char *name) { return name_table_intern(&names, name)->text; }

void selectors_intern_all(const char **first, size_t count, size_t stride) {
    name_table_intern_all(&names, first, count, stride);
}

selector_key selector_find(const char *name) {
    struct name *entry = name_table_find(&names, name);
    return entry ? entry->text : NULL;
}

bool selector_is_interned(selector_key key) { return key && selector_find(key) == key; }

selector_key selector_register(const char *name) {
    selector_key key = selector_find(name);
    if (likely(key)) return key;
    HOLD_LOCK(&runtime_lock);
    return selector_intern(name);
}

SEL sel_registerName(const char *name) {
    return name ? abi_selector_for(selector_register(name), NULL) : NULL;
}

SEL sel_getUid(const char *name) { return sel_registerName(name); }

const char *sel_getName(SEL sel) { return sel ? abi_key_of(sel) : "<null selector>"; }

BOOL sel_isMapped(SEL sel) { return sel && selector_is_interned(abi_key_of(sel)); }

BOOL sel_isEqual(SEL one, SEL other) {
    return one == other || (one && other && abi_key_of(one) == abi_key_of(other));
}
