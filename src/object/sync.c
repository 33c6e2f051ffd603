// @synchronized. The object is only an address, and is never read. While it is locked, its stripe maps it to
// one word: the holder's number, how many times it has entered, and whether anyone waits. Nothing is kept for
// an unlocked object.
//
// Waiters queue on the stripe, and an exit wakes one. Whenever an object has a waiter in the queue, either
// its word says so, or a waiter that has been woken will make it say so.
#include "base/switches.h"
#include "object/side_tables.h"

enum { HAS_WAITERS = 1, ENTERED_ONCE = 2, HOLDER_SHIFT = 32 };

static uint32_t holder_of(const struct map_entry *entry) {
    return (uint32_t)((uintptr_t)entry->value >> HOLDER_SHIFT);
}

static void adjust(struct map_entry *entry, uintptr_t delta) {
    entry->value = (void *)((uintptr_t)entry->value + delta);
}

// With the stripe held.
FAST_PATH bool try_enter(struct stripe *stripe, id object) {
    struct map_entry *entry = map_find(&stripe->map, disguised(object));
    if (likely(!entry))
        map_insert(&stripe->map, disguised(object),
                   (void *)((uintptr_t)thread_number << HOLDER_SHIFT | ENTERED_ONCE));
    else if (holder_of(entry) == thread_number)
        adjust(entry, ENTERED_ONCE);
    else
        return false;
    return true;
}

// On its thread's stack. The queue is a ring, in which the last leads to the first.
struct waiter {
    struct waiter *next;
    id object;
    struct event woken;
};

static void enqueue(struct stripe *stripe, struct waiter *waiter) {
    struct waiter *last = stripe->last_waiter ? stripe->last_waiter : waiter;
    waiter->next = last->next;
    last->next = stripe->last_waiter = waiter;
}

static struct waiter *dequeue(struct stripe *stripe, id object) {
    struct waiter *last = stripe->last_waiter, *before = last;
    if (!last) return NULL;
    while (before->next->object != object)
        if ((before = before->next) == last) return NULL;
    struct waiter *waiter = before->next;
    before->next = waiter->next;
    if (waiter == last) stripe->last_waiter = before == last ? NULL : before;
    return waiter;
}

static void mark_awaited(struct stripe *stripe, id object) {
    struct map_entry *entry = map_find(&stripe->map, disguised(object));
    entry->value = (void *)((uintptr_t)entry->value | HAS_WAITERS);
}

static SLOW_PATH void wait_to_enter(struct stripe *stripe, id object) {
    for (unsigned round = 0; round < SPIN_ROUNDS; round++) {
        stripe_release(stripe);
        back_off(round);
        stripe_acquire(stripe);
        if (try_enter(stripe, object)) return;
    }
    do {
        struct waiter waiter = {.object = object};
        enqueue(stripe, &waiter);
        mark_awaited(stripe, object);
        stripe_release(stripe);
        while (event_count(&waiter.woken) == 0) event_wait(&waiter.woken, 0);
        stripe_acquire(stripe);
    } while (!try_enter(stripe, object));
    if (stripe->last_waiter) mark_awaited(stripe, object);
}

static SLOW_PATH int release_and_wake(struct stripe *stripe, id object) {
    struct waiter *waiter = dequeue(stripe, object);
    stripe_release(stripe);
    if (waiter) event_signal(&waiter->woken);
    return OBJC_SYNC_SUCCESS;
}

BREAKPOINT(objc_sync_nil)

static SLOW_PATH int enter_nil(void) {
    objc_sync_nil();
    COMPLAIN_IF(OBJC_DEBUG_NIL_SYNC,
                "NIL SYNC DEBUG: @synchronized(nil); set a breakpoint on objc_sync_nil to debug");
    return OBJC_SYNC_SUCCESS;
}

static SLOW_PATH int refuse_exit(id object) {
    COMPLAIN_IF(OBJC_DEBUG_SYNC_ERRORS, "objc_sync_exit(%p) returned error %d", (void *)object,
                OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
    return OBJC_SYNC_NOT_OWNING_THREAD_ERROR;
}

int objc_sync_enter(id object) {
    if (unlikely(!object)) return enter_nil();
    struct stripe *stripe = side_stripe(SIDE_SYNC, object);
    stripe_acquire(stripe);
    if (unlikely(!try_enter(stripe, object))) wait_to_enter(stripe, object);
    stripe_release(stripe);
    return OBJC_SYNC_SUCCESS;
}

BOOL objc_sync_try_enter(id object) {
    if (!object) return YES;
    struct stripe *stripe = side_stripe(SIDE_SYNC, object);
    HOLD_STRIPE(stripe);
    return try_enter(stripe, object);
}

int objc_sync_exit(id object) {
    if (unlikely(!object)) return OBJC_SYNC_SUCCESS;
    struct stripe *stripe = side_stripe(SIDE_SYNC, object);
    stripe_acquire(stripe);
    struct map_entry *entry = map_find(&stripe->map, disguised(object));
    if (unlikely(!entry || holder_of(entry) != thread_number)) {
        stripe_release(stripe);
        return refuse_exit(object);
    }
    adjust(entry, -(uintptr_t)ENTERED_ONCE);
    uint32_t state = (uint32_t)(uintptr_t)entry->value;
    if (likely(state < ENTERED_ONCE)) map_erase(&stripe->map, entry);
    if (unlikely(state == HAS_WAITERS)) return release_and_wake(stripe, object);
    stripe_release(stripe);
    return OBJC_SYNC_SUCCESS;
}
