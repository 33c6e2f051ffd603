// Registering a class for a tag. The slot of the extended tag stays empty, which sends the core on to the
// extended slots.
#include "abi/apple/tagged.h"

#include "base/diagnostics.h"
#include "model/isa.h"

#include <sys/random.h>

uintptr_t objc_debug_taggedpointer_mask = _OBJC_TAG_MASK;
uintptr_t objc_debug_taggedpointer_obfuscator;

// Payloads are scrambled so that a program cannot come to depend on their bits.
void tagged_pointers_start(void) {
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
    _Atomic(Class) *slot = slot_for(tag);
    if (!slot) fatal("tag index %u is invalid", tag);
    Class old = atomic_exchange(slot, cls);
    if (cls && old && old != cls)
        fatal("tag index %u used for two different classes (was %p %s, now %p %s)", tag, (void *)old,
              class_getName(old), (void *)cls, class_getName(cls));
}

Class _objc_getClassForTag(objc_tag_index_t tag) {
    _Atomic(Class) *slot = slot_for(tag);
    return slot ? ACQUIRE_LOAD(slot) : Nil;
}
