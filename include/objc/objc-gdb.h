// What a debugger calls for `po`, and what it reads to find an object's class without running code.
#ifndef _OBJC_GDB_H
#define _OBJC_GDB_H

#include <objc/objc-internal.h>

/// The object's `debugDescription`, or failing that its class and address. Valid until the next call.
OBJC_EXPORT const char *_NSPrintForDebugger(id object);

/// The bits of an isa that hold the class.
OBJC_EXPORT const uintptr_t objc_debug_isa_class_mask;

/// The class of a tagged pointer is `classes[pointer >> slot_shift & slot_mask]`.
OBJC_EXPORT Class objc_debug_taggedpointer_classes[];
OBJC_EXPORT const unsigned objc_debug_taggedpointer_slot_shift;
OBJC_EXPORT const uintptr_t objc_debug_taggedpointer_slot_mask;
/// Its payload is `(pointer ^ obfuscator) << payload_lshift >> payload_rshift`.
OBJC_EXPORT const unsigned objc_debug_taggedpointer_payload_lshift;
OBJC_EXPORT const unsigned objc_debug_taggedpointer_payload_rshift;

/// The same for a pointer that has all the bits of `ext_mask`.
OBJC_EXPORT const uintptr_t objc_debug_taggedpointer_ext_mask;
OBJC_EXPORT Class objc_debug_taggedpointer_ext_classes[];
OBJC_EXPORT const unsigned objc_debug_taggedpointer_ext_slot_shift;
OBJC_EXPORT const uintptr_t objc_debug_taggedpointer_ext_slot_mask;
OBJC_EXPORT const unsigned objc_debug_taggedpointer_ext_payload_lshift;
OBJC_EXPORT const unsigned objc_debug_taggedpointer_ext_payload_rshift;

/// Zero: constant strings are never tagged.
OBJC_EXPORT const uintptr_t objc_debug_constant_cfstring_tag_bits;

#endif
