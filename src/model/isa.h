// From an object to its class. A pointer is nil, tagged, or the address of a word that holds a class.
// On some flavours that word also holds a count and flags (object/count.h), so it is read atomically.
#pragma once

#include "model/class.h"

// A tagged pointer's class is in the slot that its low bits pick. If that is empty, its next eight bits
// pick an extended slot. Slots are written once, with release order; the assembly reads them too.
enum { TAG_SLOTS = 16, EXTENDED_TAG_SLOTS = 256, EXTENDED_TAG_SHIFT = 4 };
INTERNAL _Atomic(Class) tagged_classes[TAG_SLOTS], extended_tagged_classes[EXTENDED_TAG_SLOTS];

FAST_PATH bool is_tagged(id object) { return (uintptr_t)object & ABI_TAG_MASK; }
FAST_PATH bool is_in_memory(id object) { return likely(object) && likely(!is_tagged(object)); }

// These three are for objects in memory.
FAST_PATH _Atomic uintptr_t *isa_word(id object) { return (_Atomic uintptr_t *)object; }
FAST_PATH Class class_in(uintptr_t isa) { return (Class)(isa & ABI_CLASS_MASK); }
FAST_PATH Class class_in_memory(id object) { return class_in(RELAXED_LOAD(isa_word(object))); }

static inline Class class_of_tagged(id object) {
    uintptr_t bits = (uintptr_t)object;
    Class cls = ACQUIRE_LOAD(&tagged_classes[bits & ABI_TAG_SLOT_MASK]);
    return cls ? cls
               : ACQUIRE_LOAD(&extended_tagged_classes[(bits >> EXTENDED_TAG_SHIFT) % EXTENDED_TAG_SLOTS]);
}

FAST_PATH Class class_of(id object) {
    if (is_in_memory(object)) return class_in_memory(object);
    return object ? class_of_tagged(object) : Nil;
}
