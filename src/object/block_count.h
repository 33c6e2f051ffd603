// The reference count of a block or __block variable on the heap, kept in its `state` word.
//
// Bits 0-15 mean what they do to libBlocksRuntime, so either runtime can count what the other copied. Where
// that one stops counting for good, at STATE_FULL, further references go in the top half of the word. The top
// half is zero whenever the count is not full.
//
// As with an object's count, the owner of the word's count stripe changes it with plain stores, and once the
// stripe is shared everyone uses compare-and-swap. A retain needs no ordering. A release has release order
// and the last also acquires, so all use of the block happens before its destruction. STATE_WATCHED shares
// the word, so whoever sees the last reference also sees that mark.
#pragma once

#include "object/side_tables.h"

#define STATE_DYING 0x1ULL
#define STATE_ONE 0x2ULL
#define STATE_FULL 0xfffeULL
#define STATE_OURS (1ULL << 16)    // the memory came from the block cache, and not from another runtime
#define STATE_WATCHED (1ULL << 17) // has had a weak reference or an associated object
#define STATE_ONE_EXTRA (1ULL << 32)

// libBlocksRuntime knows nothing of stripes, so every change is atomic once it is loaded. It ignores a full
// count, so we must too if it serves the program.
enum rival { RIVAL_ABSENT, RIVAL_LOADED, RIVAL_SERVING };
INTERNAL enum rival block_rival;

// A compare-and-swap, which may fail for no reason.
FAST_PATH bool state_replace(_Atomic uint64_t *word, uint64_t *seen, uint64_t wanted, memory_order order) {
    struct stripe *stripe = side_stripe(SIDE_COUNTS, word);
    if (unlikely(block_rival != RIVAL_ABSENT) || !stripe_enter_or_share(stripe))
        return atomic_compare_exchange_weak_explicit(word, seen, wanted, order, memory_order_relaxed);
    uint64_t expected = *seen;
    *seen = RELAXED_LOAD(word);
    if (likely(*seen == expected)) RELEASE_STORE(word, wanted);
    stripe_leave(stripe);
    return likely(*seen == expected);
}

FAST_PATH bool state_is_full(uint64_t state) { return unlikely((state & STATE_FULL) == STATE_FULL); }

// Returns false if the last reference has already gone. `state` is a recent value of the word.
FAST_PATH bool state_retain(_Atomic uint64_t *word, uint64_t state) {
    do {
        if (unlikely(state & STATE_DYING)) return false;
        if (state_is_full(state) && block_rival == RIVAL_SERVING) return true;
    } while (!state_replace(word, &state, state + (state_is_full(state) ? STATE_ONE_EXTRA : STATE_ONE),
                            memory_order_relaxed));
    return true;
}

// Returns true for the last reference, after which every retain fails.
FAST_PATH bool state_release(_Atomic uint64_t *word) {
    uint64_t state = ACQUIRE_LOAD(word);
    if ((state & (STATE_WATCHED | STATE_FULL | STATE_DYING)) == STATE_ONE) {
        // The only reference, and no weak one that could make another.
        RELAXED_STORE(word, state - STATE_ONE + STATE_DYING);
        race_acquire(word);
        return true;
    }

    race_release(word);
    uint64_t wanted;
    do {
        if (unlikely(state & STATE_DYING)) return false;
        if (state_is_full(state) && block_rival == RIVAL_SERVING) return false;
        wanted = state - (state_is_full(state) && state >= STATE_ONE_EXTRA ? STATE_ONE_EXTRA : STATE_ONE);
        if (!(wanted & STATE_FULL)) wanted |= STATE_DYING;
    } while (!state_replace(word, &state, wanted, memory_order_acq_rel));
    if (!(wanted & STATE_DYING)) return false;
    race_acquire(word);
    return true;
}

static inline void state_watch(_Atomic uint64_t *word) {
    uint64_t state = RELAXED_LOAD(word);
    while (!(state & STATE_WATCHED) &&
           !state_replace(word, &state, state | STATE_WATCHED, memory_order_relaxed))
        continue;
}
