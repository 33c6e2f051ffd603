// The slow lookup, and the public functions that find methods.
//
// A search and the cache fill that follows it share one hold of runtime_lock, so no edit falls between them.
// Nothing is cached until the class is initialised, and no refusal until the resolvers have been asked.
#include "dispatch/lookup.h"

#include "base/switches.h"
#include "dispatch/initialize.h"
#include "dispatch/send.h"
#include "model/observer.h"

static Method search_and_fill(Class cls, selector_key key, bool may_refuse) {
    HOLD_LOCK(&runtime_lock);
    class_realize_locked(cls);
    Method method = method_search(cls, key);
    if (!class_has(cls, CLASS_INITIALIZED) || !(method || may_refuse) || cache_find_hidden(cls, key))
        return method;
    if (method)
        cache_fill(cls, method);
    else if (selector_is_interned(key))
        cache_refuse(cls, key);
    return method;
}

// NULL if there is no method.
static Method search(Class cls, SEL sel, bool may_refuse) {
    Method method = search_and_fill(cls, abi_key_of(sel), may_refuse);
    OBSERVE(lookup_step, LOOKUP_SEARCHED, cls, sel, method);
    return method;
}

// The answer is ignored: all that counts is whether the method exists afterwards.
static void ask_resolver(Class cls, enum known_selector resolver, SEL sel) {
    if (!method_imp(lookup(cls->isa, known_selectors[resolver], LOOKUP_SEARCH_ONLY))) return;
    OBSERVE(lookup_step, LOOKUP_ASKS_RESOLVER, cls, sel, known_selectors[resolver]);
    send_with((id)cls, resolver, sel);
}

static Method resolve(Class cls, SEL sel) {
    if (class_has(cls, CLASS_META)) {
        ask_resolver(class_record(cls)->instance_class, SEL_RESOLVE_CLASS_METHOD, sel);
        Method method = search(cls, sel, false);
        if (method) return method;
    }
    ask_resolver(cls, SEL_RESOLVE_INSTANCE_METHOD, sel);
    return search(cls, sel, true);
}

Method lookup_past_cache(Class cls, SEL sel, unsigned steps) {
    Method cached = unlikely(observer.hides_caches) ? cache_find_hidden(cls, abi_key_of(sel)) : NULL;
    if (cached && (method_imp(cached) || !(steps & LOOKUP_DESPITE_REFUSAL))) return cached;
    if (!ABI_ASKS_RESOLVERS && (steps & LOOKUP_RESOLVE)) steps = (steps & LOOKUP_INITIALIZE) | LOOKUP_REFUSE;
    if (steps & LOOKUP_INITIALIZE) class_ensure_initialized(cls);
    Method method = search(cls, sel, steps & LOOKUP_REFUSE);
    if (!method && (steps & LOOKUP_RESOLVE) && (method = resolve(cls, sel)))
        LOG_IF(OBJC_PRINT_RESOLVED_METHODS, "RESOLVE: method %c[%s %s] dynamically resolved to %p",
               class_sign(cls), class_getName(cls), sel_getName(sel), (void *)method_imp(method));
    return method ? method : cache_vacant_method();
}

static Method find_for_send(id receiver, SEL sel, Class cls) {
    return lookup_past_cache(cls, sel, LOOKUP_INITIALIZE | LOOKUP_RESOLVE);
}

Method lookup_after_miss(id receiver, SEL sel, Class cls) {
    if (unlikely(!cls))
        fatal("'%s' was sent to %p, which has no class: it is not an object, or is a tagged pointer whose "
              "tag is not registered",
              sel_getName(sel), (void *)receiver);
    OBSERVE(did_miss_cache, receiver, sel);
    return IS_OBSERVED(intercept_send) ? observer.intercept_send(receiver, sel, cls, find_for_send)
                                       : find_for_send(receiver, sel, cls);
}

static SLOW_PATH BOOL responds_slowly(Class cls, SEL sel) {
    return method_imp(lookup_past_cache(cls, sel, LOOKUP_RESOLVE)) != NULL;
}

BOOL class_respondsToSelector(Class cls, SEL sel) {
    if (unlikely(!cls || !sel)) return NO;
    Method method = cache_find(cls, abi_key_of(sel));
    if (unlikely(!method)) return responds_slowly(cls, sel);
    return RELAXED_LOAD(&method->imp) != ABI_MISSING_IMP;
}

// A refusal in the cache is passed over: these two ask the resolvers every time.
Method class_getInstanceMethod(Class cls, SEL sel) {
    if (!cls || !sel) return NULL;
    Method method = cache_find(cls, abi_key_of(sel));
    if (method && method_imp(method)) return method;
    method = lookup_past_cache(cls, sel, LOOKUP_RESOLVE | LOOKUP_DESPITE_REFUSAL);
    if (method == cache_vacant_method()) method = NULL;
    OBSERVE(did_get_method, cls, sel, method);
    return method;
}

Method class_getClassMethod(Class cls, SEL sel) {
    if (!cls) return NULL;
    return class_getInstanceMethod(class_isMetaClass(cls) ? cls : cls->isa, sel);
}
