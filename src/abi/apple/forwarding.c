// Where a message with no method goes on Apple's ABI, unless a forward handler is set: to the object that
// forwardingTargetForSelector: names, then to Foundation's full forwarding, and failing both to a fatal
// error.
#include "base/diagnostics.h"
#include "dispatch/lookup.h"
#include "dispatch/send.h"
#include "model/isa.h"
#include "model/observer.h"

#include <selkie/forward.h>

static selkie_forward_step (*_Atomic full_forwarder)(id receiver, SEL sel);

void selkie_setFullForwarder(selkie_forward_step (*forwarder)(id receiver, SEL sel)) {
    full_forwarder = forwarder;
}

static SLOW_PATH struct forward_step forward_fully(id receiver, SEL sel) {
    char sign = object_isClass(receiver) ? '+' : '-';
    const char *file = sel && !sel_isMapped(sel) ? file_holding(sel) : NULL;
    if (file)
        fatal("%c[%s %s]: this selector was never registered. It comes from %s: link that file with `selkie "
              "cc` or -lobjc, and make selectors from strings with sel_registerName",
              sign, object_getClassName(receiver), sel_getName(sel), file);

    selkie_forward_step (*forwarder)(id, SEL) = full_forwarder;
    if (!forwarder)
        fatal(
            "%c[%s %s]: unrecognized selector sent to instance %p (no message forward handler is installed)",
            sign, object_getClassName(receiver), sel_getName(sel), (void *)receiver);
    OBSERVE(lookup_step, LOOKUP_FORWARDS_FULLY, class_of(receiver), sel, "forwardInvocation:");
    selkie_forward_step step = forwarder(receiver, sel);
    return (struct forward_step){step.imp, step.chain};
}

struct forward_step abi_forward(id *receiver, SEL sel) {
    if (unlikely(!*receiver)) return (struct forward_step){0};
    SEL question = known_selectors[SEL_FORWARDING_TARGET];
    IMP imp = method_imp(lookup(class_of(*receiver), question, LOOKUP_INITIALIZE));
    id target = imp ? ((id(*)(id, SEL, SEL))imp)(*receiver, question, sel) : nil;
    OBSERVE(lookup_step, LOOKUP_FORWARDED_FAST, class_of(*receiver), sel, target == *receiver ? nil : target);
    if (!target || target == *receiver) return forward_fully(*receiver, sel);
    *receiver = target;
    return (struct forward_step){0};
}

static IMP implementation_or(IMP forwarder, Class cls, SEL sel) {
    if (!cls || !sel) return NULL;
    IMP imp = method_imp(lookup(cls, sel, LOOKUP_INITIALIZE | LOOKUP_RESOLVE));
    return imp ? imp : forwarder;
}

IMP class_getMethodImplementation(Class cls, SEL sel) {
    return implementation_or((IMP)_objc_msgForward, cls, sel);
}

IMP object_getMethodImplementation(id object, SEL sel) {
    return class_getMethodImplementation(class_of(object), sel);
}

#ifdef __x86_64__
IMP class_getMethodImplementation_stret(Class cls, SEL sel) {
    return implementation_or((IMP)_objc_msgForward_stret, cls, sel);
}

IMP object_getMethodImplementation_stret(id object, SEL sel) {
    return class_getMethodImplementation_stret(class_of(object), sel);
}
#endif
