// A class's methods. A Method never moves, and its key never changes once it is attached.
//
// Two values of Method.imp stand for other things: ABI_MISSING_IMP for a null IMP, and ABI_IMP_IN_EXCHANGE
// for one that is about to be stored. Where sends jump through a Method, both are code.
#pragma once

#include "model/class.h"
#include "model/seam.h"

static inline IMP method_stored_imp(IMP imp) { return imp ? imp : ABI_MISSING_IMP; }

// What the method runs, or NULL. Needs no lock.
FAST_PATH IMP method_imp(Method method) {
    for (unsigned round = 0;; round++) {
        IMP imp = ACQUIRE_LOAD(&method->imp);
        if (likely(imp != ABI_IMP_IN_EXCHANGE)) return imp == ABI_MISSING_IMP ? NULL : imp;
        back_off(round);
    }
}

// The rest need runtime_lock and a realised class.

// Puts `count` adjacent methods, whose keys are interned, in front of the class's others. The next send to
// the class or any subclass sees them.
void methods_attach(Class cls, Method methods, uint32_t count);

// To be called when a method's IMP has changed.
void method_did_change(Method method);

Method method_search_own(Class cls, selector_key key);
Method method_search(Class cls, selector_key key); // superclasses too

// The nearest of `cls` and its superclasses that answers the method's key with this very Method, or Nil.
Class method_owner(Class cls, Method method);

// The methods that the class has so far are the runtime's own, and may be skipped until their IMPs change.
// The class must never be disposed of.
void class_trust_methods(Class cls);

// The class and its subclasses lose these CLASS_PLAIN_ flags for good.
void class_add_overrides(Class cls, uint32_t plain_flags);
void class_log_overrides(Class cls, uint32_t plain_flags);
