// The part of GCC's ABI that the core needs inline. model/seam.h declares the rest of a flavour.
#pragma once

#include "abi/gnu/override.h"

// Where programs can tell GCC's runtime from Apple's.
KEEP_INTERNAL(class_addIvar)
KEEP_INTERNAL(class_addMethod)
KEEP_INTERNAL(class_addProtocol)
KEEP_INTERNAL(class_conformsToProtocol)
KEEP_INTERNAL(class_getClassMethod)
KEEP_INTERNAL(class_getInstanceMethod)
KEEP_INTERNAL(class_getInstanceSize)
KEEP_INTERNAL(class_getName)
KEEP_INTERNAL(class_replaceMethod)
KEEP_INTERNAL(class_respondsToSelector)
KEEP_INTERNAL(objc_allocateClassPair)
KEEP_INTERNAL(objc_disposeClassPair)
KEEP_INTERNAL(objc_enumerationMutation)
KEEP_INTERNAL(objc_getClass)
KEEP_INTERNAL(objc_getClassList)
KEEP_INTERNAL(objc_getMetaClass)
KEEP_INTERNAL(objc_getRequiredClass)
KEEP_INTERNAL(objc_lookUpClass)
KEEP_INTERNAL(objc_registerClassPair)
KEEP_INTERNAL(object_getClassName)
KEEP_INTERNAL(object_getIndexedIvars)
KEEP_INTERNAL(protocol_conformsToProtocol)
KEEP_INTERNAL(protocol_copyMethodDescriptionList)
KEEP_INTERNAL(protocol_copyPropertyList)
KEEP_INTERNAL(protocol_copyProtocolList)
KEEP_INTERNAL(protocol_getMethodDescription)
KEEP_INTERNAL(protocol_getName)
KEEP_INTERNAL(protocol_getProperty)
KEEP_INTERNAL(protocol_isEqual)

#include "abi/gnu/selector.h"
#include "abi_layout.h"

#include <objc/message.h>
#include <objc/objc-abi.h>
#include <objc/objc-internal.h>
#include <objc/objc-sync.h>
#include <stdatomic.h>

struct objc_method {
    selector_key key; // the compiler's own string, until the class is realised
    const char *types;
    _Atomic(IMP) imp;
};

EXPORTED IMP objc_msg_lookup(id receiver, SEL sel);

FAST_PATH IMP abi_sender(id receiver, SEL sel) { return objc_msg_lookup(receiver, sel); }

FAST_PATH bool abi_has_count_word(uintptr_t isa, uint32_t class_flags) { return false; }

FAST_PATH bool abi_method_is_lent(Method method) { return false; }

FAST_PATH void abi_class_changed(Class cls, Method methods, uint32_t count) {}
