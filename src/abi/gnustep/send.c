// Finding methods for those who call them themselves, and forwarding.
//
// As on libobjc2, the runtime asks no resolver. A message with no method goes to objc_proxy_lookup, which may
// name a receiver for it (the same one, if it has added the method), and then to the forwarding hook. Both
// are asked every time. With neither set, the message returns zero.
#include "abi/gnu/hooks.h"
#include "abi/gnustep/flavour.h"
#include "base/diagnostics.h"
#include "dispatch/initialize.h"
#include "dispatch/lookup.h"
#include "model/isa.h"
#include "model/observer.h"

enum { AS_A_SEND = LOOKUP_INITIALIZE | LOOKUP_REFUSE };

static id return_nil(void) { return nil; }
static double return_double_zero(void) { return 0; }
static long double return_long_double_zero(void) { return 0; }

static IMP zero_returner(SEL sel) {
    switch (sel->types ? *objc_skip_type_qualifiers(sel->types) : '@') {
    case 'f':
    case 'd': return (IMP)return_double_zero;
    case 'D': return (IMP)return_long_double_zero;
    default: return (IMP)return_nil;
    }
}

static struct objc_slot *old_slot(IMP imp, SEL sel, const char *types) {
    struct objc_slot *slot = &thread_state()->slot;
    *slot = (struct objc_slot){.types = types, .method = imp, .selector = sel};
    return slot;
}

// A program may keep a hook's old value and call it, so each starts as a function.
static id find_no_proxy(id receiver, SEL sel) { return nil; }

static struct objc_slot *forward_to_nothing(id receiver, SEL sel) {
    return old_slot(zero_returner(sel), sel, sel->types);
}

EXPORTED id (*objc_proxy_lookup)(id receiver, SEL sel) = find_no_proxy;
EXPORTED struct objc_slot *(*__objc_msg_forward3)(id receiver, SEL sel) = forward_to_nothing;

static IMP forward_through_slot(id receiver, SEL sel) { return __objc_msg_forward3(receiver, sel)->method; }

void forwarding_start(void) {
    if (!__objc_msg_forward2) __objc_msg_forward2 = forward_through_slot;
}

// Dispatch ignores types, so there is never a mismatch to report.
EXPORTED IMP (*_objc_selector_type_mismatch2)(Class cls, SEL sel, struct objc_slot2 *slot);
EXPORTED struct objc_slot *(*_objc_selector_type_mismatch)(Class cls, SEL sel, struct objc_slot *slot);

static IMP forwarder(id receiver, SEL sel) {
    OBSERVE(lookup_step, LOOKUP_FORWARDS_FULLY, class_of(receiver), sel, "the forwarding hook");
    IMP imp = hooks_forward(receiver, sel);
    if (!imp)
        fatal("%c[%s %s]: unrecognized selector, and the forwarding hook has no function for it",
              object_isClass(receiver) ? '+' : '-', object_getClassName(receiver), sel_getName(sel));
    return imp;
}

static bool redirect(id *receiver, SEL sel) {
    id proxy = objc_proxy_lookup ? objc_proxy_lookup(*receiver, sel) : nil;
    OBSERVE(lookup_step, LOOKUP_FORWARDED_FAST, class_of(*receiver), sel, proxy);
    if (proxy) *receiver = proxy;
    return proxy != nil;
}

struct forward_step abi_forward(id *receiver, SEL sel) {
    return (struct forward_step){.imp = redirect(receiver, sel) ? NULL : forwarder(*receiver, sel)};
}

static IMP find_imp(id receiver, SEL sel) {
    Class cls = class_of(receiver);
    return method_imp(cls ? lookup(cls, sel, AS_A_SEND) : lookup_after_miss(receiver, sel, Nil));
}

EXPORTED IMP objc_msg_lookup2(id *receiver, SEL sel) {
    if (!*receiver) return zero_returner(sel);
    IMP imp;
    while (!(imp = find_imp(*receiver, sel)) && redirect(receiver, sel)) continue;
    return imp ? imp : forwarder(*receiver, sel);
}

// Its caller cannot be given another receiver, so only full forwarding can reach a proxy.
static IMP find_for_fixed_receiver(id receiver, SEL sel, Class cls) {
    id target = receiver;
    IMP imp = objc_msg_lookup2(&target, sel);
    return target == receiver ? imp : forwarder(receiver, sel);
}

static IMP find_for_super(id receiver, SEL sel, Class superclass) {
    IMP imp = method_imp(lookup(superclass, sel, AS_A_SEND));
    return imp ? imp : forwarder(receiver, sel);
}

static SLOW_PATH IMP find_slowly(id receiver, SEL sel, Class cls, IMP (*find)(id, SEL, Class)) {
    if (!receiver) return zero_returner(sel);
    return IS_OBSERVED(intercept_lookup)
               ? observer.intercept_lookup(receiver, sel, cls, find, find == find_for_super)
               : find(receiver, sel, cls);
}

// What the cache says to call, or NULL.
FAST_PATH IMP cached_imp(Class cls, SEL sel) {
    Method method = cache_find(cls, abi_key_of(sel));
    IMP imp = likely(method) ? ACQUIRE_LOAD(&method->imp) : NULL;
    return likely(imp != ABI_MISSING_IMP && imp != ABI_IMP_IN_EXCHANGE) ? imp : NULL;
}

EXPORTED IMP objc_msg_lookup(id receiver, SEL sel) {
    Class cls = class_of(receiver);
    IMP imp = likely(cls) ? cached_imp(cls, sel) : NULL;
    return likely(imp) ? imp : find_slowly(receiver, sel, cls, find_for_fixed_receiver);
}

EXPORTED IMP objc_msg_lookup_super(const struct objc_super *super, SEL sel) {
    IMP imp = likely(super->receiver) ? cached_imp(super->super_class, sel) : NULL;
    return likely(imp) ? imp : find_slowly(super->receiver, sel, super->super_class, find_for_super);
}

IMP class_getMethodImplementation(Class cls, SEL sel) {
    if (!cls || !sel) return NULL;
    IMP imp = method_imp(lookup(cls, sel, AS_A_SEND));
    return imp ? imp : hooks_forward(nil, sel);
}

EXPORTED IMP implementation_for_struct(Class cls, SEL sel) __asm__("class_getMethodImplementation_stret");
IMP implementation_for_struct(Class cls, SEL sel) { return class_getMethodImplementation(cls, sel); }

// Direct class methods call this until the bit is set, so other threads go on waiting here for +initialize.
EXPORTED void objc_send_initialize(id object) {
    Class cls = class_realize(class_of(object))->instance_class;
    class_ensure_initialized(cls);
    if (class_has(cls, CLASS_INITIALIZED)) atomic_fetch_or(&compiled_class(cls)->info, INFO_INITIALIZED);
}

// Slots. A method's own is the Method. Any other is this thread's, and lasts until its next lookup.

static struct map lent; // the addresses that have been given out as slots

bool abi_method_is_lent(Method method) { return map_find(&lent, method); }

static struct objc_slot2 *lend(Method method) {
    static _Atomic(Method) recent[509]; // some of them, to be found with no lock
    _Atomic(Method) *place = &recent[(uintptr_t)method % COUNT_OF(recent)];
    if (method && unlikely(ACQUIRE_LOAD(place) != method)) {
        HOLD_LOCK(&runtime_lock); // which also means that no exchange is half done
        map_put(&lent, method, method);
        RELEASE_STORE(place, method);
    }
    return (struct objc_slot2 *)method;
}

EXPORTED struct objc_slot2 *objc_get_slot2(Class cls, SEL sel, uint64_t *version) {
    if (version) *version = ACQUIRE_LOAD(&objc_method_cache_version);
    return lend(class_getInstanceMethod(cls, sel));
}

static struct objc_slot2 *slot_holding(IMP imp, Class cls, SEL sel, uint64_t *version) {
    struct objc_slot2 *slot = objc_get_slot2(cls, sel, version);
    if (slot) return slot;
    if (version) *version = 0;
    slot = &thread_state()->forwarding;
    slot->method = imp;
    return slot;
}

EXPORTED struct objc_slot2 *objc_slot_lookup_version(id *receiver, SEL sel, uint64_t *version) {
    IMP imp = objc_msg_lookup2(receiver, sel);
    return slot_holding(imp, class_of(*receiver), sel, version);
}

static Class search_start(const struct objc_super *super) {
    return super->receiver ? super->super_class : Nil;
}

EXPORTED struct objc_slot2 *objc_slot_lookup_super2(const struct objc_super *super, SEL sel) {
    return slot_holding(objc_msg_lookup_super(super, sel), search_start(super), sel, NULL);
}

static struct objc_slot *old_slot_holding(IMP imp, Class cls, SEL sel) {
    Method method = cls ? lookup(cls, sel, LOOKUP_REFUSE) : NULL;
    return old_slot(imp, sel, method && method_imp(method) ? method->types : sel->types);
}

EXPORTED struct objc_slot *objc_get_slot(Class cls, SEL sel) {
    Method method = class_getInstanceMethod(cls, sel);
    return method ? old_slot(method_imp(method), sel, method->types) : NULL;
}

static IMP find_unless_forwarded(id receiver, SEL sel, Class cls) { return find_imp(receiver, sel); }

static SLOW_PATH struct objc_slot *find_slot_slowly(id *receiver, SEL sel) {
    IMP imp = NULL;
    if (IS_OBSERVED(intercept_lookup) && *receiver)
        imp = observer.intercept_lookup(*receiver, sel, class_of(*receiver), find_unless_forwarded, true);
    if (!imp) imp = objc_msg_lookup2(receiver, sel);
    return old_slot_holding(imp, class_of(*receiver), sel);
}

// Where clang has no objc_msgSend to call, this is every send.
EXPORTED struct objc_slot *objc_msg_lookup_sender(id *receiver, SEL sel, id sender) {
    Class cls = class_of(*receiver);
    Method method = likely(cls) ? cache_find(cls, abi_key_of(sel)) : NULL;
    IMP imp = likely(method) ? method_imp(method) : NULL;
    return likely(imp) ? old_slot(imp, sel, method->types) : find_slot_slowly(receiver, sel);
}

EXPORTED struct objc_slot *objc_slot_lookup_super(const struct objc_super *super, SEL sel) {
    return old_slot_holding(objc_msg_lookup_super(super, sel), search_start(super), sel);
}
