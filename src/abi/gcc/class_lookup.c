// Finding classes by name. This ABI has no class references: every message to a class looks its name up.
//
// So the compilers' entry points remember a name's address, if that is in read-only memory of an image that
// is never unloaded. A registered class never dies here, so an entry is written once and is right for ever.
// Writers hold runtime_lock and store the address last, with release order. A name whose few slots are all
// taken is simply looked up each time.
#include "abi/gcc/realize.h"
#include "abi/gnu/hooks.h"
#include "abi/gnu/image.h"
#include "base/diagnostics.h"
#include "model/class_table.h"

enum { HOME_BITS = 12, PROBES = 8 };

static struct slot {
    const char *_Atomic name;
    Class cls;
} slots[(1 << HOME_BITS) + PROBES];

typedef Class (*unknown_class_handler)(const char *name);
static _Atomic(unknown_class_handler) handler;

EXPORTED unknown_class_handler objc_setGetUnknownClassHandler(unknown_class_handler new_handler) {
    return atomic_exchange(&handler, new_handler);
}

static SLOW_PATH Class ask_for_unknown(const char *name) {
    unknown_class_handler ask = handler;
    Class cls = ask ? ask(name) : Nil;
    return cls ? cls : hooks_find_class(name);
}

static Class find_or_ask(const char *name) {
    Class cls = class_table_find(name);
    return likely(cls) || !name ? cls : ask_for_unknown(name);
}

static Class required(Class cls, const char *name) {
    if (!cls) fatal("cannot find class %s: no loaded file defines it", name ? name : "(null)");
    return cls;
}

// A file's names lie close together, and so take neighbouring slots, on few pages.
FAST_PATH struct slot *home_of(const char *name) { return &slots[(uintptr_t)name / 4 % (1 << HOME_BITS)]; }

// The slot that holds the name, or else a free one, or else NULL.
static struct slot *probe(const char *name) {
    for (struct slot *slot = home_of(name); slot < home_of(name) + PROBES; slot++) {
        const char *held = ACQUIRE_LOAD(&slot->name);
        if (held == name || !held) return slot;
    }
    return NULL;
}

static void remember(const char *name, Class cls) {
    HOLD_LOCK(&runtime_lock);
    struct slot *slot = probe(name);
    if (!slot || RELAXED_LOAD(&slot->name)) return;
    slot->cls = cls;
    RELEASE_STORE(&slot->name, name);
}

static SLOW_PATH Class find_and_remember(const char *name, bool is_required) {
    Class cls = class_table_find(name);
    if (cls && probe(name) && image_holds_constant(name)) remember(name, cls);
    if (!cls && name) cls = ask_for_unknown(name);
    return is_required ? required(cls, name) : cls;
}

FAST_PATH Class find_compiled(const char *name, bool is_required) {
    struct slot *slot = home_of(name), *end = slot + PROBES;
    while (unlikely(ACQUIRE_LOAD(&slot->name) != name))
        if (++slot == end) return find_and_remember(name, is_required);
    return likely(name) ? slot->cls : find_and_remember(name, is_required);
}

EXPORTED Class objc_get_class(const char *name) { return find_compiled(name, true); }

EXPORTED Class objc_get_meta_class(const char *name) { return find_compiled(name, true)->isa; }

EXPORTED Class objc_lookup_class(const char *name) { return find_compiled(name, false); }

OVERRIDE(Class, objc_lookUpClass, const char *name) { return class_table_find(name); }

OVERRIDE(Class, objc_getClass, const char *name) { return find_or_ask(name); }

OVERRIDE(Class, objc_getRequiredClass, const char *name) { return required(find_or_ask(name), name); }

OVERRIDE(Class, objc_getMetaClass, const char *name) {
    Class cls = find_or_ask(name);
    return cls ? cls->isa : Nil;
}

// GNUstep Base reads the name of every class as it starts, so these two realise nothing.

OVERRIDE(int, objc_getClassList, Class *buffer, int capacity) {
    HOLD_LOCK(&runtime_lock);
    if (!buffer) return (int)named_classes.count;
    int count = 0;
    for (; count < capacity && (uint32_t)count < named_classes.count; count++)
        buffer[count] = named_classes.items[count];
    return count;
}

OVERRIDE(const char *, class_getName, Class cls) {
    return cls && !class_has(cls, CLASS_REALIZED) ? compiled_class(cls)->name : class_getName(cls);
}
