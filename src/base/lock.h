// The plain lock, and waiting for an event. All zeroes is the initial state of both.
//
// A lock is taken by one exchange and released by a plain store, after which the releaser wakes a sleeper if
// it sees one. With no fence between that store and that load, it can in principle overlook a thread that is
// just falling asleep; so sleeps are bounded, and a lost wake-up costs a short delay, not a hang.
// The releaser reads the lock after giving it up, so a lock's memory must never be freed.
//
// A thread that takes a lock in a loop is nearly always holding it when it is preempted, and would keep
// others out for good. So a sleeper that has waited long says that it is starving, and the releaser then
// stands back.
#pragma once

#include "base/compiler.h"
#include "base/sanitizer.h"

#include <stdatomic.h>
#include <stdint.h>

enum { LOCK_HAS_SLEEPER = 1, LOCK_STARVES_SLEEPER = 2 };

struct lock {
    _Atomic uint32_t held;
    _Atomic uint32_t sleepers; // the marks above
};

// Guards classes, their methods and caches, protocols and images. No user code runs under it, and no
// stripe is taken under it.
INTERNAL struct lock runtime_lock;

void lock_acquire_contended(struct lock *lock);
void lock_wake_sleeper(struct lock *lock);

static inline void lock_acquire(struct lock *lock) {
    if (unlikely(atomic_exchange_explicit(&lock->held, 1, memory_order_acquire)))
        lock_acquire_contended(lock);
    race_acquire(lock);
}

// Also fails whenever a race checker would have to be told.
static inline bool lock_try_quickly(struct lock *lock) {
    return !__tsan_acquire && !atomic_exchange_explicit(&lock->held, 1, memory_order_acquire);
}

static inline void lock_release(struct lock *lock) {
    race_release(lock);
    RELEASE_STORE(&lock->held, 0);
    atomic_signal_fence(memory_order_seq_cst);
    if (unlikely(RELAXED_LOAD(&lock->sleepers))) lock_wake_sleeper(lock);
}

static inline void lock_release_at_scope_end(struct lock **lock) { lock_release(*lock); }

// Holds a lock until the enclosing block ends.
#define HOLD_LOCK(which)                                                                                     \
    struct lock *held_lock AT_SCOPE_END(lock_release_at_scope_end) = (lock_acquire(which), which)

// A waiter reads the count under the lock that guards its condition, unlocks, and waits for the count to
// change. Waits can end early.
struct event {
    _Atomic uint32_t count;
};

static inline uint32_t event_count(struct event *event) { return RELAXED_LOAD(&event->count); }
void event_wait(struct event *event, uint32_t count_seen);
void event_signal(struct event *event);
void event_signal_one(struct event *event); // wakes one sleeper at most

// Gives way to the thread being waited for; `round` counts the calls of one wait, from 0. The first
// SPIN_ROUNDS stay on the processor, for a few microseconds in all.
enum { SPIN_ROUNDS = 7 };
void back_off(unsigned round);
