// Registering a class for a tag. The slot of the extended tag stays empty, which sends the core on to the
// extended slots. Debuggers read copies of both tables, because the core's own cannot be exported: a program
// could move them with a copy relocation.
#include "abi/apple/tagged.h"

#include "base/switches.h"
#include "model/isa.h"

#include <objc/objc-gdb.h>
#include <sys/random.h>

uintptr_t objc_debug_taggedpointer_mask = _OBJC_TAG_MASK;
uintptr_t objc_debug_taggedpointer_obfuscator;
const uintptr_t objc_debug_constant_cfstring_tag_bits = 0;

Class objc_debug_taggedpointer_classes[TAG_SLOTS];
const unsigned objc_debug_taggedpointer_slot_shift = _OBJC_TAG_SLOT_SHIFT;
const uintptr_t objc_debug_taggedpointer_slot_mask = _OBJC_TAG_SLOT_MASK;
const unsigned objc_debug_taggedpointer_payload_lshift = _OBJC_TAG_PAYLOAD_LSHIFT;
const unsigned objc_debug_taggedpointer_payload_rshift = _OBJC_TAG_PAYLOAD_RSHIFT;

Class objc_debug_taggedpointer_ext_classes[EXTENDED_TAG_SLOTS];
const uintptr_t objc_debug_taggedpointer_ext_mask = _OBJC_TAG_EXT_MASK;
const unsigned objc_debug_taggedpointer_ext_slot_shift = _OBJC_TAG_EXT_SLOT_SHIFT;
const uintptr_t objc_debug_taggedpointer_ext_slot_mask = _OBJC_TAG_EXT_SLOT_MASK;
const unsigned objc_debug_taggedpointer_ext_payload_lshift = _OBJC_TAG_EXT_PAYLOAD_LSHIFT;
const unsigned objc_debug_taggedpointer_ext_payload_rshift = _OBJC_TAG_EXT_PAYLOAD_RSHIFT;

INTERNAL struct objc_class unrecognized_class __asm__("OBJC_CLASS_$___NSUnrecognizedTaggedPointer");

// Payloads are scrambled so that a program cannot come to depend on their bits.
void tagged_pointers_start(void) {
    objc_debug_taggedpointer_classes[_OBJC_TAG_EXT_MASK] = &unrecognized_class;
    if (switch_is_on(OBJC_DISABLE_TAGGED_POINTERS)) objc_debug_taggedpointer_mask = 0;
    if (switch_is_on(OBJC_DISABLE_TAG_OBFUSCATION)) return;
    uintptr_t noise = 0;
    (void)!getrandom(&noise, sizeof noise, GRND_NONBLOCK);
    objc_debug_taggedpointer_obfuscator = noise << _OBJC_TAG_EXT_PAYLOAD_RSHIFT;
}

static _Atomic(Class) *slot_for(objc_tag_index_t tag) {
    if (tag <= OBJC_TAG_Last60BitPayload)
        return &tagged_classes[tag << _OBJC_TAG_INDEX_SHIFT | _OBJC_TAG_MASK];
    if (tag >= OBJC_TAG_First52BitPayload && tag <= OBJC_TAG_Last52BitPayload)
        return &extended_tagged_classes[tag - OBJC_TAG_First52BitPayload];
    return NULL;
}

void _objc_registerTaggedPointerClass(objc_tag_index_t tag, Class cls) {
    if (!_objc_taggedPointersEnabled()) fatal("tagged pointers are disabled");
    _Atomic(Class) *slot = slot_for(tag);
    if (!slot) fatal("tag index %u is invalid", tag);
    Class old = atomic_exchange(slot, cls);
    if (cls && old && old != cls)
        fatal("tag index %u used for two different classes (was %p %s, now %p %s)", tag, (void *)old,
              class_getName(old), (void *)cls, class_getName(cls));
    if (tag <= OBJC_TAG_Last60BitPayload)
        objc_debug_taggedpointer_classes[slot - tagged_classes] = cls;
    else
        objc_debug_taggedpointer_ext_classes[slot - extended_tagged_classes] = cls;
}

Class _objc_getClassForTag(objc_tag_index_t tag) {
    _Atomic(Class) *slot = slot_for(tag);
    return slot ? ACQUIRE_LOAD(slot) : Nil;
}
