// os_unfair_lock and OSSpinLock, which are both one futex word.
//
// The word is 0 when free, and otherwise its owner's token. CONTENDED is added before anyone sleeps on it,
// and a thread that has slept keeps that bit when it takes the lock, since others may be asleep still.
#include "base/sanitizer.h"

#include <linux/futex.h>
#include <selkie/platform/libkern/OSAtomic.h>
#include <selkie/platform/os/lock.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { CONTENDED = 1, TOKEN_STEP = 2 };

typedef volatile _Atomic uint32_t Word;

// Not the kernel's thread ID, which changes when a thread that holds a lock forks.
static uint32_t own_token(void) {
    static _Atomic uint32_t last;
    static _Thread_local uint32_t token;
    while (!token) token = atomic_fetch_add(&last, TOKEN_STEP);
    return token;
}

static bool try_lock(Word *word, uint32_t value) {
    uint32_t unlocked = 0;
    bool is_taken = atomic_compare_exchange_strong_explicit(word, &unlocked, value, memory_order_acquire,
                                                            memory_order_relaxed);
    if (is_taken) race_acquire(word);
    return is_taken;
}

static void wait_for_lock(Word *word) {
    while (!try_lock(word, own_token() | CONTENDED)) {
        uint32_t seen = *word;
        if (seen && atomic_compare_exchange_strong(word, &seen, seen | CONTENDED))
            syscall(SYS_futex, word, FUTEX_WAIT_PRIVATE, seen | CONTENDED, NULL);
    }
}

static void unlock(Word *word) {
    race_release(word);
    if (atomic_exchange_explicit(word, 0, memory_order_release) & CONTENDED)
        syscall(SYS_futex, word, FUTEX_WAKE_PRIVATE, 1);
}

static void require_ownership(const os_unfair_lock *lock, bool owned, const char *complaint) {
    uint32_t owner = atomic_load_explicit((Word *)lock, memory_order_relaxed) & ~(uint32_t)CONTENDED;
    if ((owner == own_token()) == owned) return;
    fprintf(stderr, "os_unfair_lock %p %s\n", (const void *)lock, complaint);
    abort();
}

void os_unfair_lock_lock(os_unfair_lock_t lock) {
    if (os_unfair_lock_trylock(lock)) return;
    require_ownership(lock, false, "was locked recursively");
    wait_for_lock((Word *)lock);
}

bool os_unfair_lock_trylock(os_unfair_lock_t lock) { return try_lock((Word *)lock, own_token()); }

void os_unfair_lock_unlock(os_unfair_lock_t lock) {
    require_ownership(lock, true, "was unlocked by a thread that does not own it");
    unlock((Word *)lock);
}

void os_unfair_lock_assert_owner(const os_unfair_lock *lock) {
    require_ownership(lock, true, "is not owned by this thread");
}

void os_unfair_lock_assert_not_owner(const os_unfair_lock *lock) {
    require_ownership(lock, false, "is owned by this thread");
}

void OSSpinLockLock(volatile OSSpinLock *lock) {
    if (!OSSpinLockTry(lock)) wait_for_lock((Word *)lock);
}

bool OSSpinLockTry(volatile OSSpinLock *lock) { return try_lock((Word *)lock, own_token()); }

void OSSpinLockUnlock(volatile OSSpinLock *lock) { unlock((Word *)lock); }
