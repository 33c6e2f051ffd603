// Stripes: per-address locks and tables, which cost no atomic operation while only one thread uses them.
//
// An address picks its stripe by its 64 MB region first. glibc gives each thread a region to allocate from,
// so threads that work on their own objects mostly meet no one. A stripe is in one of three states:
//   unused  The first thread to come claims it.
//   owned   The owner enters with plain stores: it sets `inside`, then checks that it is still the owner.
//           A stripe whose owner has exited is claimed afresh.
//   shared  For good, once a second live thread has come. Everyone takes `lock`, or uses atomic operations.
//
// Only the holder of `lock` changes `owner`. To share a stripe it marks the owner SUSPENDED, has the kernel
// run a full barrier on every thread (membarrier), and waits for `inside` to be 0. The barrier falls either
// after the owner's store to `inside`, which the sharer then sees, or before its check, which then fails.
// The owner's release store to `inside` and the sharer's to `owner` order the plain accesses before all later
// ones. A former owner may still raise `inside` for an instant, so nobody else ever writes it; a new owner
// does only after the old one has exited.
//
// None of this needs a processor that keeps stores in order. The owner's accesses may overtake its store to
// `inside`, but the barrier completes both, and the sharer looks only after it.
#pragma once

#include "base/lock.h"
#include "base/map.h"
#include "base/thread.h"

enum { STRIPE_UNUSED = 0, STRIPE_SHARED = 1, STRIPE_REGIONS = 64, STRIPES_PER_REGION = 32 };

struct stripe {
    _Alignas(64) _Atomic uint32_t owner; // a thread's number, or one of the states above
    _Atomic uint32_t inside;             // how many times the owner has entered
    struct lock lock;
    _Atomic uint32_t holder; // of a shared stripe, with `depth` further acquisitions
    uint32_t depth;
    struct contest *contests; // for the user's own waiting
    struct map map;
};

struct stripes {
    struct stripe all[STRIPE_REGIONS * STRIPES_PER_REGION];
};

FAST_PATH struct stripe *stripe_for(struct stripes *stripes, const void *address) {
    uintptr_t bits = (uintptr_t)address;
    uintptr_t region = (bits >> 26) % STRIPE_REGIONS, place = ((uint32_t)bits * 0x9e3779b1U) >> 27;
    return &stripes->all[region * STRIPES_PER_REGION + place];
}

FAST_PATH bool stripe_is_shared(struct stripe *stripe) {
    return ACQUIRE_LOAD(&stripe->owner) == STRIPE_SHARED;
}

FAST_PATH bool stripe_enter_at_depth(struct stripe *stripe, uint32_t self, uint32_t depth) {
    RELAXED_STORE(&stripe->inside, depth + 1);
    atomic_signal_fence(memory_order_seq_cst);
    bool still_owner = RELAXED_LOAD(&stripe->owner) == self;
    atomic_signal_fence(memory_order_seq_cst);
    if (unlikely(!still_owner)) RELEASE_STORE(&stripe->inside, depth);
    return still_owner;
}

// Brief entry, for a few instructions that call nothing, by a thread that does not hold the stripe.
// It fails unless this thread owns the stripe.
FAST_PATH bool stripe_try_enter(struct stripe *stripe) {
    uint32_t self = thread_number;
    return likely(RELAXED_LOAD(&stripe->owner) == self) && stripe_enter_at_depth(stripe, self, 0);
}

FAST_PATH void stripe_leave(struct stripe *stripe) { RELEASE_STORE(&stripe->inside, 0); }

// Returns when the stripe is shared, or this thread's own.
void stripe_settle(struct stripe *stripe);

// True if this thread has entered as the owner; false if the stripe is shared.
FAST_PATH bool stripe_enter_or_share(struct stripe *stripe) {
    while (!stripe_is_shared(stripe)) {
        if (stripe_try_enter(stripe)) return true;
        stripe_settle(stripe);
    }
    return false;
}

void stripe_acquire_slowly(struct stripe *stripe);
void stripe_release_shared(struct stripe *stripe);

// Exclusive and recursive, in any state.
FAST_PATH void stripe_acquire(struct stripe *stripe) {
    uint32_t self = thread_number;
    if (unlikely(RELAXED_LOAD(&stripe->owner) != self ||
                 !stripe_enter_at_depth(stripe, self, RELAXED_LOAD(&stripe->inside))))
        stripe_acquire_slowly(stripe);
}

FAST_PATH void stripe_release(struct stripe *stripe) {
    if (unlikely(RELAXED_LOAD(&stripe->owner) == STRIPE_SHARED))
        stripe_release_shared(stripe);
    else
        RELEASE_STORE(&stripe->inside, RELAXED_LOAD(&stripe->inside) - 1);
}

FAST_PATH void stripe_release_at_scope_end(struct stripe **stripe) { stripe_release(*stripe); }

// Holds a stripe until the enclosing block ends, even by an exception.
#define HOLD_STRIPE(which)                                                                                   \
    struct stripe *held_stripe AT_SCOPE_END(stripe_release_at_scope_end) = (stripe_acquire(which), which)

void stripes_start(void);

// Keep every other thread out of a whole set, across fork.
void stripes_freeze(struct stripes *stripes);
void stripes_thaw(struct stripes *stripes);

// Or, in the child alone, starts a set afresh. Its tables may be half-changed, so they are not freed.
void stripes_abandon(struct stripes *stripes);
