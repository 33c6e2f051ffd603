// Sleeping and waking, on futexes. errno is left as it was, since a message send must not change it.
#include "base/lock.h"

#include <errno.h>
#include <limits.h>
#include <linux/futex.h>
#include <sched.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum { SHORTEST_SPIN = 128, YIELDS = 20 };
enum { NAP = 50000, FIRST_SLEEP = 1000000, STARVATION = 100000000, LONGEST_SLEEP = 250000000 }; // in ns

struct lock runtime_lock __attribute__((aligned(64)));

static void futex(_Atomic uint32_t *word, int operation, uint32_t value, long nanoseconds) {
    int saved = errno;
    struct timespec limit = {.tv_nsec = nanoseconds};
    syscall(SYS_futex, word, operation, value, nanoseconds ? &limit : NULL);
    errno = saved;
}

static void sleep_for(long nanoseconds) {
    _Atomic uint32_t never_signalled = 0;
    futex(&never_signalled, FUTEX_WAIT_PRIVATE, 0, nanoseconds);
}

static int64_t now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC_COARSE, &time);
    return time.tv_sec * 1000000000 + time.tv_nsec;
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
    int64_t start = now();
    for (long patience = FIRST_SLEEP;; patience = patience < LONGEST_SLEEP ? 2 * patience : patience) {
        uint32_t mark = LOCK_HAS_SLEEPER | (now() - start > STARVATION ? LOCK_STARVES_SLEEPER : 0);
        // Set even on success: the waker cleared it, and others may still be asleep behind this thread.
        mark |= atomic_fetch_or(&lock->sleepers, mark);
        if (try_acquire(lock)) return;
        futex(&lock->sleepers, FUTEX_WAIT_PRIVATE, mark, patience);
    }
}

void lock_wake_sleeper(struct lock *lock) {
    uint32_t mark = atomic_exchange_explicit(&lock->sleepers, 0, memory_order_relaxed);
    futex(&lock->sleepers, FUTEX_WAKE_PRIVATE, 1, 0);
    if (mark & LOCK_STARVES_SLEEPER) sleep_for(FIRST_SLEEP);
}

void event_wait(struct event *event, uint32_t count_seen) {
    futex(&event->count, FUTEX_WAIT_PRIVATE, count_seen, 0);
}

static void signal_some(struct event *event, uint32_t sleepers) {
    atomic_fetch_add(&event->count, 1);
    futex(&event->count, FUTEX_WAKE_PRIVATE, sleepers, 0);
}

void event_signal(struct event *event) { signal_some(event, INT_MAX); }

void event_signal_one(struct event *event) { signal_some(event, 1); }

// Spins grow longer, since each look at what is awaited takes its cache line away from the other thread.
void back_off(unsigned round) {
    if (round < SPIN_ROUNDS)
        for (unsigned i = 0; i < (unsigned)SHORTEST_SPIN << round; i++) __asm__ volatile("");
    else if (round < SPIN_ROUNDS + YIELDS)
        sched_yield();
    else
        sleep_for(NAP);
}
