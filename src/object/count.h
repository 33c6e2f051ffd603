// Reference counts, as a root class keeps them. Overrides are the business of arc.h.
//
// An object that the runtime allocated has a count word: its isa, or the word in front of it. The top 16 bits
// are the count, in one of three zones, each wide enough for thousands of threads to be mid-way through it:
//   0x0001 to 0x3fff  The count itself. From 0x2000 it spills.
//   0x4000 to 0x7fff  Dying. Retains and releases are undone.
//   0x8000 to 0xffff  Spilled: the count is the distance from 0xc000, plus the entry in the side table.
// Any other object, such as a stack word that holds a class, is counted in the side table alone.
//
// A word in front of an object holds COUNT_SIGNATURE, and starts a 16-aligned block. That tells it from
// whatever lies before an object that was allocated elsewhere.
//
// The word is changed with plain stores by the owner of the object's count stripe, and by atomic operations
// once that stripe is shared. One reference and no weak ones means that nobody else can reach the object: it
// dies without the stripe, perhaps on a thread that never entered it. So the word itself must order all use
// of the object before its death: every release, the owner's plain one too, has release order, and death
// begins with an acquire load.
#pragma once

#include "object/block.h"
#include "object/side_tables.h"

enum {
    COUNT_WORD_PRESENT = 1 << 0,
    COUNT_HAS_ASSOCIATIONS = 1 << 1,
    COUNT_WEAKLY_REFERENCED = 1 << 2,
    COUNT_SHIFT = 48,
    COUNT_SPILLS_AT = 0x2000,
    COUNT_DYING_ZONE = 0x4000,
    COUNT_DYING = 0x6000,
    COUNT_SPILLED_ZONE = 0x8000,
    COUNT_SPILLED = 0xc000,
};

#define COUNT_SIGNATURE 0x5e1c1e00U
#define COUNT_SIGNATURE_SHIFT 16
#define COUNT_ONE ((uintptr_t)1 << COUNT_SHIFT)

FAST_PATH _Atomic uintptr_t *count_word(id object) {
    return (_Atomic uintptr_t *)((char *)object - ABI_OBJECT_PREFIX);
}

FAST_PATH uint32_t count_in(uintptr_t word) { return (uint32_t)(word >> COUNT_SHIFT); }

// Zero is passed on the way from the last release to the dying zone.
FAST_PATH bool count_is_dying(uint32_t count) {
    return count == 0 || (count >= COUNT_DYING_ZONE && count < COUNT_SPILLED_ZONE);
}

// An object in memory, looked at once.
struct object_view {
    Class cls;
    uint32_t flags; // the class's
    bool has_count_word;
    uintptr_t word; // 0 if there is none
};

FAST_PATH struct object_view view_of(id object) {
    uintptr_t isa = RELAXED_LOAD(isa_word(object));
    struct object_view view = {class_in(isa), class_flags(class_in(isa)), false, 0};
    if (unlikely(!abi_has_count_word(isa, view.flags))) return view;
    if (ABI_OBJECT_PREFIX && unlikely(!((uintptr_t)object & ABI_OBJECT_PREFIX))) return view;
    uintptr_t word = ABI_OBJECT_PREFIX ? RELAXED_LOAD(count_word(object)) : isa;
    if (ABI_OBJECT_PREFIX && unlikely((uint32_t)(word >> COUNT_SIGNATURE_SHIFT) != COUNT_SIGNATURE))
        return view;
    return (struct object_view){view.cls, view.flags, true, word};
}

// Adds to the word if this thread owns the stripe and the count is within [lowest, COUNT_SPILLS_AT).
FAST_PATH bool count_add_as_owner(id object, uintptr_t delta, uint32_t lowest) {
    struct stripe *stripe = side_stripe(SIDE_COUNTS, object);
    if (!stripe_try_enter(stripe)) return false;
    uintptr_t word = RELAXED_LOAD(count_word(object));
    bool is_release = (intptr_t)delta < 0;
    bool is_simple = count_in(word) - lowest < COUNT_SPILLS_AT - lowest;
    if (likely(is_simple))
        atomic_store_explicit(count_word(object), word + delta,
                              is_release ? memory_order_release : memory_order_relaxed);
    stripe_leave(stripe);
    return is_simple;
}

// Adds to the word if the stripe is shared and no race checker must be told, and gives the count as it was.
FAST_PATH bool count_add_as_sharer(id object, uintptr_t delta, uint32_t *old_count) {
    if (unlikely(!stripe_is_shared(side_stripe(SIDE_COUNTS, object)) || __tsan_release)) return false;
    *old_count = count_in(atomic_fetch_add_explicit(count_word(object), delta, memory_order_release));
    return true;
}

id count_retain_word(id object);
void count_release_word(id object);
id count_after_retain(id object, uint32_t old_count);
void count_after_release(id object, uint32_t old_count);
id count_retain_in_side_table(id object);
void count_release_in_side_table(id object);
void count_release_last(id object);
bool count_try_retain_slowly(id object);

// All that follows is for objects in memory. A class is immortal.

FAST_PATH id count_retain(id object, struct object_view view) {
    if (unlikely(!view.has_count_word)) return count_retain_in_side_table(object);
    if (likely(count_add_as_owner(object, COUNT_ONE, 1))) return object;
    uint32_t old_count;
    if (!count_add_as_sharer(object, COUNT_ONE, &old_count)) return count_retain_word(object);
    return likely(old_count < COUNT_SPILLS_AT) ? object : count_after_retain(object, old_count);
}

// The last release sends dealloc.
FAST_PATH void count_release(id object, struct object_view view) {
    uint32_t old_count;
    if (unlikely(!view.has_count_word))
        count_release_in_side_table(object);
    else if (count_in(view.word) == 1 && !(view.word & COUNT_WEAKLY_REFERENCED))
        count_release_last(object);
    else if (likely(count_add_as_owner(object, -COUNT_ONE, 2)))
        return;
    else if (!count_add_as_sharer(object, -COUNT_ONE, &old_count))
        count_release_word(object);
    else if (unlikely(old_count < 2 || old_count >= COUNT_DYING_ZONE))
        count_after_release(object, old_count);
}

// Returns true for the last release, which leaves the object dying but sends it nothing.
bool count_release_without_dealloc(id object);

// Fails if the object is dying.
FAST_PATH bool count_try_retain(id object, struct object_view view) {
    return likely(view.has_count_word && count_add_as_owner(object, COUNT_ONE, 1)) ||
           count_try_retain_slowly(object);
}

// 0 for a dying object.
uintptr_t count_get(id object);

FAST_PATH bool object_is_dying(id object, struct object_view view) {
    if (likely(view.has_count_word)) return count_is_dying(count_in(view.word));
    return !(view.flags & CLASS_UNCOUNTED) && count_get(object) == 0;
}

// Replaces the bits under `mask` in the count word, and returns the word as it was.
uintptr_t count_word_replace(id object, uintptr_t mask, uintptr_t bits);

void count_mark_class_of(id object);

// Notes that the object's death must clear a side table. `flag` is one of the count word's.
FAST_PATH void count_mark(id object, struct object_view view, uintptr_t flag) {
    if (!view.has_count_word)
        count_mark_class_of(object);
    else if (!(view.word & flag))
        count_word_replace(object, flag, flag);
}

// Drops the object's entry in the side table.
void count_clear(id object);
