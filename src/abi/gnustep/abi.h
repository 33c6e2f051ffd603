// The part of the GNUstep 2 ABI that the core needs inline. model/seam.h declares the rest of a flavour.
#pragma once

#include "abi/gnu/override.h"

// Where programs can tell libobjc2 from Apple's runtime.
KEEP_INTERNAL(class_addIvar)
KEEP_INTERNAL(class_addMethod)
KEEP_INTERNAL(class_addProtocol)
KEEP_INTERNAL(class_conformsToProtocol)
KEEP_INTERNAL(class_replaceMethod)
KEEP_INTERNAL(class_setSuperclass)
KEEP_INTERNAL(objc_alloc)
KEEP_INTERNAL(objc_allocWithZone)
KEEP_INTERNAL(objc_alloc_init)
KEEP_INTERNAL(objc_allocateClassPair)
KEEP_INTERNAL(objc_autoreleasePoolPop)
KEEP_INTERNAL(objc_autoreleasePoolPush)
KEEP_INTERNAL(objc_disposeClassPair)
KEEP_INTERNAL(objc_getAssociatedObject)
KEEP_INTERNAL(objc_getClassList)
KEEP_INTERNAL(objc_getMetaClass)
KEEP_INTERNAL(objc_lookUpClass)
KEEP_INTERNAL(objc_registerClassPair)
KEEP_INTERNAL(objc_retain)
KEEP_INTERNAL(objc_storeStrong)
KEEP_INTERNAL(object_copy)
KEEP_INTERNAL(object_getClass)
KEEP_INTERNAL(object_getClassName)
KEEP_INTERNAL(object_getInstanceVariable)
KEEP_INTERNAL(object_setClass)
KEEP_INTERNAL(object_setInstanceVariable)
KEEP_INTERNAL(protocol_getName)

#define _OBJC_TYPE_SIZE size_t

#include "abi/gnu/include/objc/type-layout.h"
#include "abi/gnu/selector.h"
#include "abi_layout.h"

#include <objc/message.h>
#include <objc/objc-abi.h>
#include <objc/objc-internal.h>
#include <objc/objc-sync.h>
#include <stdatomic.h>

// Programs know a Method as a struct objc_slot2, whose one member is the IMP.
struct objc_method {
    _Atomic(IMP) imp;
    selector_key key; // the compiler's SEL, until the class is realised
    const char *types;
};

FAST_PATH IMP abi_sender(id receiver, SEL sel) { return (IMP)objc_msgSend; }

#define abi_has_count_word(isa, class_flags) (!((class_flags) & (CLASS_META | CLASS_UNCOUNTED)))

bool abi_method_is_lent(Method method);
void abi_class_changed(Class cls, Method methods, uint32_t count);
