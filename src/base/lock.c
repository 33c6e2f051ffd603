// Sleeping and waking, on futexes. errno is left as it was, since a message send must not change it.
#include "base/lock.h"

#include <errno.h>
#include <limits.h>
#include <linux/futex.h>
#include <sched.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum { SHORTEST_SPIN = 128, YIELDS = 20, FIRST_SLEEP = 1000000, LONGEST_SLEEP = 250000000 }; // sleeps in ns

struct lock runtime_lock __attribute__((aligned(64)));

static void futex(_Atomic uint32_t *word, int operation, uint32_t value, long nanoseconds) {
    int saved = errno;
    struct timespec limit = {.tv_nsec = nanoseconds};
    syscall(SYS_futex, word, operation, value, nanoseconds ? &limit : NULL);
    errno = saved;
}

static bool try_acquire(struct lock *lock) {
    return !RELAXED_LOAD(&lock->held) && !atomic_exchange_explicit(&lock->held, 1, memory_order_acquire);
}

// A sleeper waits on the mark itself, so that it stays awake if a releaser has already cleared it.
void lock_acquire_contended(struct lock *lock) {
    for (unsigned round = 0; round < SPIN_ROUNDS; round++) {
        back_off(round);
        if (try_acquire(lock)) return;
    }
    for (long patience = FIRST_SLEEP;; patience = patience < LONGEST_SLEEP ? 2 * patience : patience) {
        // Set even on success: the waker cleared it, and others may still be asleep behind this thread.
        atomic_store(&lock->sleepers, 1);
        if (try_acquire(lock)) return;
        futex(&lock->sleepers, FUTEX_WAIT_PRIVATE, 1, patience);
    }
}

void lock_wake_sleeper(struct lock *lock) {
    RELAXED_STORE(&lock->sleepers, 0);
    futex(&lock->sleepers, FUTEX_WAKE_PRIVATE, 1, 0);
}

void event_wait(struct event *event, uint32_t count_seen) {
    futex(&event->count, FUTEX_WAIT_PRIVATE, count_seen, 0);
}

void event_signal(struct event *event) {
    atomic_fetch_add(&event->count, 1);
    futex(&event->count, FUTEX_WAKE_PRIVATE, INT_MAX, 0);
}

// Spins grow longer, since each look at what is awaited takes its cache line away from the other thread.
void back_off(unsigned round) {
    _Atomic uint32_t never_signalled = 0;
    if (round < SPIN_ROUNDS)
        for (unsigned i = 0; i < (unsigned)SHORTEST_SPIN << round; i++) __asm__ volatile("");
    else if (round < SPIN_ROUNDS + YIELDS)
        sched_yield();
    else
        futex(&never_signalled, FUTEX_WAIT_PRIVATE, 0, 50000);
}
