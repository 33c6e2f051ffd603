// Sending and finding methods. Compiled code asks for a message's IMP, and then calls that itself.
//
// As on GCC's runtime, a message with no method asks its class's resolver, and then the forwarding hooks,
// every time; a resolver's answer counts; and asking whether a class responds sends +initialize but resolves
// nothing. So a refusal in the cache says only that there is no method.
#include "abi/gcc/last_resort.h"
#include "abi/gnu/hooks.h"
#include "base/diagnostics.h"
#include "dispatch/lookup.h"
#include "model/isa.h"
#include "model/observer.h"
#include "model/selector.h"

enum { AS_A_SEND = LOOKUP_INITIALIZE | LOOKUP_REFUSE };

FAST_PATH IMP find_imp(Class cls, SEL sel) { return method_imp(lookup(cls, sel, AS_A_SEND)); }

// Whether the resolver says that it has added the method.
FAST_PATH bool resolve(Class cls, SEL sel) {
    Class receiver = class_realize(cls)->instance_class;
    SEL question = known_selectors[receiver == cls ? SEL_RESOLVE_INSTANCE_METHOD : SEL_RESOLVE_CLASS_METHOD];
    IMP resolver = find_imp(receiver->isa, question);
    if (resolver) OBSERVE(lookup_step, LOOKUP_ASKS_RESOLVER, cls, sel, question);
    return resolver && ((BOOL(*)(Class, SEL, SEL))resolver)(receiver, question, sel);
}

// `receiver` is nil when there is none, and for a message to super. Every message to a proxy comes here.
static SLOW_PATH IMP resolve_or_forward(id receiver, SEL sel, Class cls) {
    IMP imp = resolve(cls, sel) ? find_imp(cls, sel) : NULL;
    if (imp) return imp;
    OBSERVE(lookup_step, LOOKUP_FORWARDS_FULLY, cls, sel, "the forwarding hook");
    imp = hooks_forward(receiver, sel);
    return imp ? imp : last_resort_for(sel);
}

static SLOW_PATH IMP find_imp_or_forwarder(id receiver, SEL sel, Class cls) {
    IMP imp = find_imp(cls, sel);
    return imp ? imp : resolve_or_forward(receiver, sel, cls);
}

static SLOW_PATH IMP find_for_send(id receiver, SEL sel, Class cls) {
    return IS_OBSERVED(intercept_lookup)
               ? observer.intercept_lookup(receiver, sel, cls, find_imp_or_forwarder, !receiver)
               : find_imp_or_forwarder(receiver, sel, cls);
}

FAST_PATH IMP imp_to_call(id receiver, SEL sel, Class cls, IMP (*find_slowly)(id, SEL, Class)) {
    Method method = cache_find(cls, abi_key_of(sel));
    if (likely(method)) {
        IMP imp = ACQUIRE_LOAD(&method->imp);
        if (likely((intptr_t)imp > 0)) return imp;
        if (imp == ABI_MISSING_IMP && !IS_OBSERVED(intercept_lookup))
            return resolve_or_forward(receiver, sel, cls);
    }
    return find_slowly(receiver, sel, cls);
}

// Returning its first argument suits a result in memory too.
static id nil_method(id receiver) { return receiver; }

IMP objc_msg_lookup(id receiver, SEL sel) {
    if (unlikely(!receiver)) return (IMP)nil_method;
    return imp_to_call(receiver, sel, class_in_memory(receiver), find_for_send);
}

EXPORTED IMP objc_msg_lookup_super(const struct objc_super *super, SEL sel) {
    if (unlikely(!super->receiver)) return (IMP)nil_method;
    return imp_to_call(nil, sel, super->super_class, find_for_send);
}

IMP class_getMethodImplementation(Class cls, SEL sel) {
    return cls && sel ? imp_to_call(nil, sel, cls, find_imp_or_forwarder) : NULL;
}

static SLOW_PATH BOOL responds_slowly(Class cls, SEL sel) { return find_imp(cls, sel) != NULL; }

FAST_PATH BOOL responds(Class cls, SEL sel) {
    if (unlikely(!cls) || unlikely(!sel)) return NO;
    Method method = cache_find(cls, abi_key_of(sel));
    return likely(method) ? RELAXED_LOAD(&method->imp) != ABI_MISSING_IMP : responds_slowly(cls, sel);
}

OVERRIDE(BOOL, class_respondsToSelector, Class cls, SEL sel) { return responds(cls, sel); }

// Private to GCC's library, but SOPE calls it.
EXPORTED BOOL __objc_responds_to(id object, SEL sel) { return responds(class_of(object), sel); }

static Method find_method(Class cls, SEL sel) {
    if (!cls || !sel) return NULL;
    Method method = lookup(cls, sel, LOOKUP_REFUSE);
    if (!method_imp(method) && resolve(cls, sel)) method = lookup(cls, sel, LOOKUP_REFUSE);
    if (!method_imp(method)) method = NULL;
    OBSERVE(did_get_method, cls, sel, method);
    return method;
}

OVERRIDE(Method, class_getInstanceMethod, Class cls, SEL sel) { return find_method(cls, sel); }

OVERRIDE(Method, class_getClassMethod, Class cls, SEL sel) { return find_method(cls ? cls->isa : Nil, sel); }
