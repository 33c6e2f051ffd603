// The changes of a stripe's state, and the lock of a shared one. stripe.h has the protocol.
#include "base/stripe.h"

#include "base/diagnostics.h"

#include <linux/membarrier.h>
#include <sys/syscall.h>
#include <unistd.h>

#define SUSPENDED 0x80000000U

static bool ownership_allowed;

// Registering is cheap only while the process has one thread. A checker cannot follow the barrier, so under
// one every stripe is shared.
void stripes_start(void) {
    ownership_allowed = !checker_is_watching() &&
                        syscall(SYS_membarrier, MEMBARRIER_CMD_REGISTER_PRIVATE_EXPEDITED, 0, 0) == 0;
}

static bool is_another_live_thread(uint32_t owner) {
    return owner >= FIRST_THREAD && owner != thread_number && thread_is_alive(owner);
}

// With the stripe's lock held: returns when the owner is outside and cannot come back in.
static void suspend_owner(struct stripe *stripe, uint32_t owner) {
    RELAXED_STORE(&stripe->owner, owner | SUSPENDED);
    if (syscall(SYS_membarrier, MEMBARRIER_CMD_PRIVATE_EXPEDITED, 0, 0) != 0)
        fatal("the membarrier system call worked at start-up and is now refused; allow it in the process's "
              "seccomp filter");
    for (unsigned round = 0; ACQUIRE_LOAD(&stripe->inside); round++) back_off(round);
}

void stripe_settle(struct stripe *stripe) {
    uint32_t self = thread_self();
    HOLD_LOCK(&stripe->lock);
    uint32_t owner = RELAXED_LOAD(&stripe->owner);
    if (owner == STRIPE_SHARED) return;
    bool contested = is_another_live_thread(owner);
    if (contested)
        suspend_owner(stripe, owner);
    else // a thread that fork left behind may have been turning back at the door
        RELAXED_STORE(&stripe->inside, 0);
    RELEASE_STORE(&stripe->owner, contested || !ownership_allowed ? STRIPE_SHARED : self);
}

static SLOW_PATH void acquire_in_any_state(struct stripe *stripe) {
    uint32_t self = thread_self();
    while (!stripe_is_shared(stripe)) {
        uint32_t owner = RELAXED_LOAD(&stripe->owner), depth = RELAXED_LOAD(&stripe->inside);
        if ((owner & ~SUSPENDED) == self && depth > 0) { // the sharer is waiting for this very thread
            RELAXED_STORE(&stripe->inside, depth + 1);
            return;
        }
        if (owner == self && stripe_enter_at_depth(stripe, self, 0)) return;
        stripe_settle(stripe);
    }
    if (RELAXED_LOAD(&stripe->holder) == self) {
        stripe->depth++;
        return;
    }
    lock_acquire(&stripe->lock);
    RELAXED_STORE(&stripe->holder, self);
}

// The usual case calls nothing and saves no register: an exchange waits for every earlier store.
void stripe_acquire_slowly(struct stripe *stripe) {
    uint32_t self = thread_number;
    if (likely(stripe_is_shared(stripe) && self != UNNUMBERED_THREAD && lock_try_quickly(&stripe->lock)))
        RELAXED_STORE(&stripe->holder, self);
    else
        acquire_in_any_state(stripe);
}

void stripe_release_shared(struct stripe *stripe) {
    if (stripe->depth > 0) {
        stripe->depth--;
        return;
    }
    RELAXED_STORE(&stripe->holder, 0);
    lock_release(&stripe->lock);
}

void stripes_freeze(struct stripes *stripes) {
    for (struct stripe *stripe = stripes->all; stripe < stripes->all + COUNT_OF(stripes->all); stripe++) {
        lock_acquire(&stripe->lock);
        uint32_t owner = RELAXED_LOAD(&stripe->owner);
        if (is_another_live_thread(owner)) suspend_owner(stripe, owner);
    }
}

void stripes_thaw(struct stripes *stripes) {
    for (struct stripe *stripe = stripes->all; stripe < stripes->all + COUNT_OF(stripes->all); stripe++) {
        uint32_t owner = RELAXED_LOAD(&stripe->owner);
        RELEASE_STORE(&stripe->owner, owner & ~SUSPENDED);
        lock_release(&stripe->lock);
    }
}

void stripes_abandon(struct stripes *stripes) {
    for (struct stripe *stripe = stripes->all; stripe < stripes->all + COUNT_OF(stripes->all); stripe++)
        if (RELAXED_LOAD(&stripe->owner) || RELAXED_LOAD(&stripe->lock.held)) *stripe = (struct stripe){0};
}
