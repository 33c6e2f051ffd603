// Building and changing classes, where GCC's runtime differs from the core: it refuses more, and says nothing
// when it does.
#include "abi/gcc/realize.h"
#include "dispatch/edit.h"
#include "dispatch/lookup.h"
#include "model/observer.h"

// In the shape that realize.c describes. Nobody else can see the pair yet.
OVERRIDE(Class, objc_allocateClassPair, Class superclass, const char *name, size_t extra_bytes) {
    Class cls = name ? objc_allocateClassPair(superclass, name, extra_bytes) : Nil;
    if (!cls) return Nil;
    class_setVersion(cls->isa, 0);
    if (superclass) return cls;
    class_setSuperclass(cls->isa, &object_class);
    cls->isa->isa = object_class.isa;
    class_record(cls)->instance_size = 0; // its maker adds the isa as an ivar
    return cls;
}

static bool is_unregistered(Class cls) {
    return cls && class_has(cls, CLASS_UNDER_CONSTRUCTION) && !class_has(cls, CLASS_META);
}

// If the name has been taken meanwhile, the class stays unregistered.
OVERRIDE(void, objc_registerClassPair, Class cls) {
    if (!is_unregistered(cls) || objc_lookUpClass(class_getName(cls))) return;
    objc_registerClassPair(cls);
    HOLD_LOCK(&runtime_lock);
    root_copy_instance_methods(cls);
    list_append(&named_classes, cls);
}

// A registered class lives for ever; class_lookup.c relies on that.
OVERRIDE(void, objc_disposeClassPair, Class cls) {
    if (is_unregistered(cls)) objc_disposeClassPair(cls);
}

OVERRIDE(BOOL, class_addIvar, Class cls, const char *name, size_t size, uint8_t alignment_log2,
         const char *types) {
    if (!name || !*name || size == 0 || !types || class_getInstanceVariable(cls, name)) return NO;
    return class_addIvar(cls, name, size, alignment_log2, types);
}

static BOOL add_method(Class cls, SEL sel, IMP imp, const char *types) {
    if (!imp || !types || !*types || !class_addMethod(cls, sel, imp, types)) return NO;
    abi_selector_for(abi_key_of(sel), types); // for sel_getTypedSelector to find
    return YES;
}

OVERRIDE(BOOL, class_addMethod, Class cls, SEL sel, IMP imp, const char *types) {
    return add_method(cls, sel, imp, types);
}

// An inherited method is changed where it is, in the superclass. Programs rely on getting its IMP back.
OVERRIDE(IMP, class_replaceMethod, Class cls, SEL sel, IMP imp, const char *types) {
    if (!imp) observe_replacement_by_null(cls, sel);
    if (!cls || !sel || !imp || !types) return NULL;
    for (;;) {
        Method method = lookup(cls, sel, LOOKUP_SEARCH_ONLY);
        if (method_imp(method)) {
            OBSERVE(did_get_method, cls, sel, method);
            OBSERVED_EDIT(edit, EDIT_REPLACE, cls, sel, types, method, .imp = imp);
            HOLD_LOCK(&runtime_lock);
            return edit.old = method_set_imp(method, imp);
        }
        // Adding fails if another thread has just added one, which is then replaced.
        if (!*types || add_method(cls, sel, imp, types)) return NULL;
    }
}

// This served a garbage collector, and does nothing in the library that this one replaces.

EXPORTED void class_ivar_set_gcinvisible(Class cls, const char *name, BOOL is_invisible) {}
