// Which messages the runtime may skip. This ABI has no root class of its own, so a class vouches for its
// methods by defining a marker beside them:
//   -_ARCCompliantRetainRelease  retain, release and autorelease only use the runtime's count
//   +_TrivialAllocInit           alloc and allocWithZone: only call class_createInstance; init does nothing
// A subclass can vouch for its own overrides, so unlike on Apple's ABI a class can regain a shortcut.
#include "abi/gnustep/flavour.h"
#include "model/method.h"
#include "model/selector.h"

// 0 would tell a program that a slot cannot be kept.
EXPORTED _Atomic uint64_t objc_method_cache_version = 1;

static selector_key counting_marker, allocation_marker;

void markers_start(void) {
    counting_marker = selector_register("_ARCCompliantRetainRelease");
    allocation_marker = selector_register("_TrivialAllocInit");
}

void slots_outdate(void) {
    RELEASE_STORE(&objc_method_cache_version, RELAXED_LOAD(&objc_method_cache_version) + 1);
}

static Class supplier_of(Class cls, selector_key key) {
    while (cls && !method_search_own(cls, key)) cls = class_superclass(cls);
    return cls;
}

static bool counts_plainly(Class cls) {
    static const enum known_selector messages[] = {SEL_RETAIN, SEL_RELEASE, SEL_AUTORELEASE};
    for (size_t i = 0; i < COUNT_OF(messages); i++) {
        Class supplier = supplier_of(cls, known_key(messages[i]));
        if (supplier && !method_search_own(supplier, counting_marker)) return false;
    }
    return !class_has(cls, CLASS_UNCOUNTED);
}

// `voucher` is the class that has the marker, on either side.
static bool is_trivial(Class cls, enum known_selector message, Class voucher) {
    Class supplier = supplier_of(cls, known_key(message));
    return voucher &&
           (!supplier || class_record(supplier)->instance_class == class_record(voucher)->instance_class);
}

static void allow_only(Class cls, uint32_t plain_flags) {
    class_record(cls)->overrides = CLASS_ALL_PLAIN & ~plain_flags;
    if (!class_has(cls, CLASS_INITIALIZED)) return;
    class_clear_flags(cls, class_record(cls)->overrides);
    class_set_flags(cls, plain_flags);
}

static void review_pair(Class cls) {
    Class meta = cls->isa, voucher = supplier_of(meta, allocation_marker);
    allow_only(cls, (counts_plainly(cls) ? CLASS_PLAIN_COUNTING : 0) |
                        (is_trivial(cls, SEL_INIT, voucher) ? CLASS_PLAIN_INIT : 0));
    bool allocates_plainly =
        is_trivial(meta, SEL_ALLOC, voucher) && is_trivial(meta, SEL_ALLOC_WITH_ZONE, voucher);
    allow_only(meta, allocates_plainly ? CLASS_PLAIN_ALLOC : 0);
}

static bool any_bears_on_shortcuts(Method methods, uint32_t count) {
    for (Method method = methods; method < methods + count; method++) {
        selector_key key = method->key;
        if (key == counting_marker || key == allocation_marker) return true;
        if (selector_is_known(key) && (selector_plain_flag(key) & ~(CLASS_PLAIN_DEALLOC | CLASS_PLAIN_CORE)))
            return true;
    }
    return false;
}

void abi_class_changed(Class cls, Method methods, uint32_t count) {
    if (class_has(cls, CLASS_REALIZED)) slots_outdate();
    if (count > 0 && !any_bears_on_shortcuts(methods, count)) return;
    Class top = class_record(cls)->instance_class;
    FOR_EACH_CLASS_UNDER(heir, top) {
        if (!class_has(heir, CLASS_META)) review_pair(heir);
    }
}
