// Finding, building and changing classes, where libobjc2 differs from the core.
#include "abi/gnu/hooks.h"
#include "abi/gnustep/flavour.h"
#include "abi/gnustep/include/objc/developer.h"
#include "abi/gnustep/loader.h"
#include "base/name_table.h"
#include "dispatch/initialize.h"
#include "model/observer.h"
#include "model/class_table.h"
#include "model/isa.h"

static struct name_table aliases;

EXPORTED Class alias_getClass(const char *name) {
    struct name *alias = name ? name_table_find(&aliases, name) : NULL;
    return alias ? ACQUIRE_LOAD(&alias->value) : Nil;
}

Class class_or_alias(const char *name) {
    Class cls = class_table_find(name);
    return cls ? cls : alias_getClass(name);
}

bool alias_add(const char *name, Class cls) {
    if (!class_or_alias(name)) RELEASE_STORE(&name_table_intern(&aliases, name)->value, cls);
    return class_or_alias(name) == cls;
}

EXPORTED BOOL class_registerAlias_np(Class cls, const char *name) {
    HOLD_LOCK(&runtime_lock);
    return cls && name && alias_add(name, cls);
}

static Class find_missing_class(const char *name) {
    Class cls = alias_getClass(name);
    return cls ? cls : hooks_find_class(name);
}

void classes_start(void) { missing_class_finder = find_missing_class; }

OVERRIDE(Class, objc_lookUpClass, const char *name) { return class_table_find(name); }

OVERRIDE(Class, objc_getMetaClass, const char *name) { return class_of((id)objc_getClass(name)); }

// Given room for any, it returns how many it stored.
OVERRIDE(int, objc_getClassList, Class *buffer, int capacity) {
    int count = objc_getClassList(buffer, capacity);
    return buffer && capacity > 0 && capacity < count ? capacity : count;
}

EXPORTED void objc_setDeveloperMode_np(enum objc_developer_mode_np mode) {
    classes_reload = mode == objc_developer_mode_developer;
}

EXPORTED BOOL objc_registerSmallObjectClass_np(Class cls, uintptr_t tag) {
    Class vacant = Nil;
    return tag <= ABI_TAG_MASK && atomic_compare_exchange_strong(&tagged_classes[tag], &vacant, cls);
}

OVERRIDE(Class, objc_allocateClassPair, Class superclass, const char *name, size_t extra_bytes) {
    Class cls = objc_allocateClassPair(superclass, name, extra_bytes);
    if (!cls) return Nil;
    class_setVersion(cls->isa, 0);
    // A subclass has inherited the shortcuts of its superclass, but not its lack of a count.
    if (!superclass || class_has(superclass, CLASS_UNCOUNTED)) {
        HOLD_LOCK(&runtime_lock);
        abi_class_changed(cls, NULL, 0);
    }
    return cls;
}

OVERRIDE(void, objc_registerClassPair, Class cls) {
    objc_registerClassPair(cls);
    if (cls) hooks_report_loaded(cls, NULL);
}

OVERRIDE(void, objc_disposeClassPair, Class cls) {
    objc_disposeClassPair(cls);
    HOLD_LOCK(&runtime_lock);
    slots_outdate();
}

// A class that is in use must not inherit from one that has had no +initialize.
Class class_reparent(Class cls, Class superclass) {
    if (!cls || !superclass) return Nil;
    if (class_has(cls, CLASS_INITIALIZED)) class_ensure_initialized(superclass);
    Class old = class_setSuperclass(cls, superclass);
    HOLD_LOCK(&runtime_lock);
    Class meta = class_has(cls, CLASS_META) ? cls : cls->isa, root_meta = superclass->isa->isa;
    FOR_EACH_CLASS_UNDER(heir, meta) {
        if (heir->isa != root_meta) heir->isa = root_meta;
    }
    return old;
}

OVERRIDE(Class, class_setSuperclass, Class cls, Class superclass) { return class_reparent(cls, superclass); }

OVERRIDE(BOOL, class_addIvar, Class cls, const char *name, size_t size, uint8_t alignment_log2,
         const char *types) {
    return name && types && !class_getInstanceVariable(cls, name) &&
           class_addIvar(cls, name, size, alignment_log2, types);
}

// Forwarding finds a selector's types by its name, so those of new methods are registered.
static SEL typed(SEL sel, const char *types) { return sel ? abi_selector_for(abi_key_of(sel), types) : NULL; }

OVERRIDE(BOOL, class_addMethod, Class cls, SEL sel, IMP imp, const char *types) {
    return imp && types && class_addMethod(cls, typed(sel, types), imp, types);
}

OVERRIDE(IMP, class_replaceMethod, Class cls, SEL sel, IMP imp, const char *types) {
    if (!imp) observe_replacement_by_null(cls, sel);
    return imp ? class_replaceMethod(cls, typed(sel, types), imp, types) : NULL;
}

static BOOL inherits_conformance(Class cls, Protocol *protocol) {
    while (cls && !class_conformsToProtocol(cls, protocol)) cls = class_superclass(cls);
    return cls != Nil;
}

OVERRIDE(BOOL, class_conformsToProtocol, Class cls, Protocol *protocol) {
    return inherits_conformance(cls, protocol);
}

OVERRIDE(BOOL, class_addProtocol, Class cls, Protocol *protocol) {
    return !inherits_conformance(cls, protocol) && class_addProtocol(cls, protocol);
}
