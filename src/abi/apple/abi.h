// The part of Apple's ABI that the core needs inline. model/seam.h declares the rest of a flavour.
#pragma once

#include "abi_layout.h"
#include "base/compiler.h"

#include <objc/message.h>
#include <objc/objc-abi.h>
#include <objc/objc-internal.h>
#include <objc/objc-sync.h>
#include <objc/runtime.h>
#include <stdatomic.h>

// A selector's interned name: what caches and searches compare.
typedef const char *selector_key;

struct objc_method {
    selector_key key; // the compiler's own string, until the class is realised
    const char *types;
    _Atomic(IMP) imp;
};

FAST_PATH selector_key abi_key_of(SEL sel) { return (selector_key)sel; }

// The types that the sender gave, on ABIs whose selectors have any.
FAST_PATH const char *abi_types_of(SEL sel) { return NULL; }

// The SEL to hand out for a key. `types` may be NULL. May be called with or without runtime_lock.
FAST_PATH SEL abi_selector_for(selector_key key, const char *types) {
    (void)types;
    return (SEL)key;
}

// The function to call in order to send `sel` to `receiver`, for results that are returned in registers.
FAST_PATH IMP abi_sender(id receiver, SEL sel) {
    (void)receiver, (void)sel;
    return (IMP)objc_msgSend;
}

// Whether an object with this first word, whose class has these flags, has a count word.
FAST_PATH bool abi_has_count_word(uintptr_t isa, uint32_t class_flags) {
    (void)class_flags;
    return isa & 1;
}

// Whether a program may be reading the Method's IMP by itself. Called with runtime_lock held.
FAST_PATH bool abi_method_is_lent(Method method) { return false; }

// Called with runtime_lock held when a class has gained `count` methods, or with none, a superclass.
FAST_PATH void abi_class_changed(Class cls, Method methods, uint32_t count) {}
