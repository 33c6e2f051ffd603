// The public functions that add, replace and exchange methods. Each is atomic, under runtime_lock.
#include "dispatch/edit.h"

#include "base/name_table.h"
#include "base/read_mostly.h"
#include "model/cache.h"
#include "model/observer.h"

enum { LONGEST_BLOCK = 32 };

static struct name_table signatures = {.has_no_values = true}; // many methods share a few

// Sends read Methods, so a class's are kept together, in blocks that start small.
static Method allocate_method(Class cls) {
    struct class_extras *extras = class_edit_extras(cls);
    if (extras->spare_count == 0) {
        if (extras->block_length < LONGEST_BLOCK)
            extras->block_length = extras->block_length ? 4 * extras->block_length : 2;
        extras->spare_count = extras->block_length;
        extras->spare_methods = class_own_read_mostly(
            cls, read_mostly_allocate(extras->spare_count * sizeof(struct objc_method)));
    }
    extras->spare_count--;
    return extras->spare_methods++;
}

Method method_add(Class cls, selector_key key, IMP imp, const char *types) {
    Method method = allocate_method(cls);
    method->key = key;
    method->types = name_table_intern(&signatures, types ? types : "")->text;
    atomic_init(&method->imp, method_stored_imp(imp));
    methods_attach(cls, method, 1);
    return method;
}

IMP method_set_imp(Method method, IMP imp) {
    if (!imp) return NULL;
    IMP old = method_imp(method);
    RELEASE_STORE(&method->imp, imp);
    method_did_change(method);
    return old;
}

static Method own_method(Class cls, SEL sel) {
    class_realize_locked(cls);
    return method_search_own(cls, abi_key_of(sel));
}

BOOL class_addMethod(Class cls, SEL sel, IMP imp, const char *types) {
    if (!cls || !sel) return NO;
    OBSERVED_EDIT(edit, EDIT_NOTHING, cls, sel, types, .imp = imp);
    HOLD_LOCK(&runtime_lock);
    if (own_method(cls, sel)) return NO;
    edit.kind = EDIT_ADD;
    edit.method = method_add(cls, abi_key_of(sel), imp, types);
    return YES;
}

IMP class_replaceMethod(Class cls, SEL sel, IMP imp, const char *types) {
    if (!cls || !sel) return NULL;
    OBSERVED_EDIT(edit, EDIT_REPLACE, cls, sel, types, .imp = imp);
    HOLD_LOCK(&runtime_lock);
    edit.method = own_method(cls, sel);
    if (edit.method) return edit.old = method_set_imp(edit.method, imp);
    edit.kind = EDIT_ADD;
    edit.method = method_add(cls, abi_key_of(sel), imp, types);
    return NULL;
}

IMP method_setImplementation(Method method, IMP imp) {
    OBSERVED_EDIT(edit, EDIT_REPLACE, .method = method, .imp = imp);
    if (!method) return NULL;
    HOLD_LOCK(&runtime_lock);
    return edit.old = method_set_imp(method, imp);
}

// With two plain stores, both Methods would hold one IMP for a moment, and a hook that sends its own selector
// to reach the original would call itself. So senders of `held` wait in a stub until both are in place.
// Only a send can enter that stub, so it is never put in a Method that a program reads by itself.
static void swap_imps(Method first, Method held) {
    IMP firsts = RELAXED_LOAD(&first->imp), helds = RELAXED_LOAD(&held->imp);
    if (!abi_method_is_lent(held)) RELEASE_STORE(&held->imp, ABI_IMP_IN_EXCHANGE);
    RELEASE_STORE(&first->imp, helds);
    RELEASE_STORE(&held->imp, firsts);
}

void method_exchangeImplementations(Method one, Method other) {
    OBSERVED_EDIT(edit, EDIT_EXCHANGE, .method = one, .other = other);
    if (!one || !other) return;
    HOLD_LOCK(&runtime_lock);
    edit.old = RELAXED_LOAD(&one->imp);
    edit.imp = RELAXED_LOAD(&other->imp);
    if (abi_method_is_lent(other))
        swap_imps(other, one);
    else
        swap_imps(one, other);
    method_did_change(one);
    method_did_change(other);
}

void _objc_flush_caches(Class top) {
    HOLD_LOCK(&runtime_lock);
    if (!top) {
        FOR_EACH_CLASS(cls) cache_forget_all(cls);
        return;
    }
    class_realize_locked(top);
    FOR_EACH_CLASS_UNDER(cls, top) cache_forget_all(cls);
    FOR_EACH_CLASS_UNDER(cls, top->isa) cache_forget_all(cls);
}
