// The functions on classes and instances that only Apple's runtime has, most of them in objc-internal.h.
#include "abi/apple/compiled.h"
#include "base/memory.h"
#include "model/cache.h"
#include "model/method.h"
#include "model/protocol.h"
#include "object/count.h"
#include "object/ivar_access.h"

#include <objc/objc-gdb.h>

_Static_assert(offsetof(struct objc_method, key) == offsetof(struct objc_method_description, name) &&
                   offsetof(struct objc_method, types) == offsetof(struct objc_method_description, types),
               "a Method begins as its description does");

struct objc_method_description *method_getDescription(Method method) {
    return (struct objc_method_description *)method;
}

SEL sel_lookUpByName(const char *name) { return name ? (SEL)selector_find(name) : NULL; }

SEL *class_addMethodsBulk(Class cls, const SEL *names, const IMP *imps, const char **types, uint32_t count,
                          uint32_t *failed_count) {
    struct list failed AT_SCOPE_END(list_clear) = {0};
    for (uint32_t i = 0; i < count; i++)
        if (!class_addMethod(cls, names[i], imps[i], types[i])) list_append(&failed, names[i]);
    return list_copy_out(&failed, OLDEST_FIRST, failed_count);
}

void class_replaceMethodsBulk(Class cls, const SEL *names, const IMP *imps, const char **types,
                              uint32_t count) {
    for (uint32_t i = 0; i < count; i++) class_replaceMethod(cls, names[i], imps[i], types[i]);
}

// The caller accepts that sends which Apple's runtime skips go on being skipped. Init and dealloc are not
// among those, so a change to them is noticed as usual.
void _method_setImplementationRawUnsafe(Method method, IMP imp) {
    HOLD_LOCK(&runtime_lock);
    RELEASE_STORE(&method->imp, method_stored_imp(imp));
    if (selector_plain_flag(method->key) & (CLASS_PLAIN_INIT | CLASS_PLAIN_DEALLOC))
        method_did_change(method);
}

objc_imp_cache_entry *class_copyImpCache(Class cls, int *count) {
    HOLD_LOCK(&runtime_lock);
    struct list methods AT_SCOPE_END(list_clear) = cls ? cache_contents(cls) : (struct list){0};
    if (count) *count = (int)methods.count;
    if (methods.count == 0) return NULL;
    objc_imp_cache_entry *copy = memory_allocate((methods.count + 1) * sizeof *copy);
    for (uint32_t i = 0; i < methods.count; i++) {
        IMP imp = method_imp(methods.items[i]);
        copy[i] = (objc_imp_cache_entry){method_getName(methods.items[i]), imp ? imp : _objc_msgForward};
    }
    return copy;
}

const char *_protocol_getMethodTypeEncoding(Protocol *protocol, SEL sel, BOOL is_required, BOOL is_instance) {
    if (!protocol || !sel) return NULL;
    HOLD_LOCK(&runtime_lock);
    const struct protocol_method *method =
        protocol_search_method(protocol_announce(protocol), abi_key_of(sel), is_required, is_instance);
    return method ? method->extended_types : NULL;
}

objc_ivar_memory_management_t _class_getIvarMemoryManagement(Class cls, Ivar ivar) {
    static const objc_ivar_memory_management_t public_name[] = {
        [OWNERSHIP_UNKNOWN] = objc_ivar_memoryUnknown,
        [OWNERSHIP_STRONG] = objc_ivar_memoryStrong,
        [OWNERSHIP_WEAK] = objc_ivar_memoryWeak,
        [OWNERSHIP_UNRETAINED] = objc_ivar_memoryUnretained,
    };
    return public_name[cls && ivar ? ivar_ownership(cls, ivar) : OWNERSHIP_UNKNOWN];
}

// Swift on Linux makes no Objective-C classes.
BOOL _class_isSwift(Class cls) { return NO; }

const uintptr_t objc_debug_isa_class_mask = ABI_CLASS_MASK;

Class gdb_class_getClass(Class cls) { return cls && objc_lookUpClass(class_getName(cls)) == cls ? cls : Nil; }

void _class_setCustomDeallocInitiation(Class cls) {
    if (!cls) return;
    HOLD_LOCK(&runtime_lock);
    class_realize_locked(cls);
    class_bequeath_flags(cls, CLASS_INITIATES_DEALLOC);
    class_add_overrides(cls, CLASS_PLAIN_DEALLOC);
}

unsigned class_createInstances(Class cls, size_t extra_bytes, id *results, unsigned count) {
    unsigned made = 0;
    while (made < count && (results[made] = class_createInstance(cls, extra_bytes))) made++;
    return made;
}

void objc_clear_deallocating(id object) {
    if (!is_in_memory(object)) return;
    weak_clear(object);
    count_clear(object);
}
