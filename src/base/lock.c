// Sleeping and waking, on futexes. errno is left as it was, since a message send must not change it.
#include "base/lock.h"

#include <errno.h>
#include <limits.h>
#include <linux/futex.h>
#include <sched.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum { SPINS = 200, YIELDS = 20, FIRST_SLEEP = 1000000, LONGEST_SLEEP = 250000000 }; // sleeps in ns

struct lock runtime_lock __attribute__((aligned(64)));

static void futex(_Atomic uint32_t *word, int operation, uint32_t value, long nanoseconds) {
    int saved = errno;
    struct timespec limit = {.tv_nsec = nanoseconds};
    syscall(SYS_futex, word, operation, value, nanoseconds ? &limit : NULL);
    errno = saved;
}

void lock_acquire_contended(struct lock *lock) {
    long patience = FIRST_SLEEP;
    for (unsigned round = 0;; round++) {
        if (!RELAXED_LOAD(&lock->held) && !atomic_exchange_explicit(&lock->held, 1, memory_order_acquire))
            return;
        if (round < SPINS) continue;
        RELAXED_STORE(&lock->sleepers, 1);
        futex(&lock->held, FUTEX_WAIT_PRIVATE, 1, patience);
        if (patience < LONGEST_SLEEP) patience *= 2;
        // The waker cleared the mark, and others may still be asleep behind this thread.
        RELAXED_STORE(&lock->sleepers, 1);
    }
}

void lock_wake_sleeper(struct lock *lock) {
    RELAXED_STORE(&lock->sleepers, 0);
    futex(&lock->held, FUTEX_WAKE_PRIVATE, 1, 0);
}

void event_wait(struct event *event, uint32_t count_seen) {
    futex(&event->count, FUTEX_WAIT_PRIVATE, count_seen, 0);
}

void event_signal(struct event *event) {
    atomic_fetch_add(&event->count, 1);
    futex(&event->count, FUTEX_WAKE_PRIVATE, INT_MAX, 0);
}

void back_off(unsigned round) {
    _Atomic uint32_t never_signalled = 0;
    if (round >= SPINS + YIELDS)
        futex(&never_signalled, FUTEX_WAIT_PRIVATE, 0, 50000);
    else if (round >= SPINS)
        sched_yield();
}
