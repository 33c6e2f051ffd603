// @synchronized. The object is only an address, and is never read. While it is locked, its stripe maps it to
// one word: the holder's number, how many times it has entered, and whether anyone waits. Nothing is kept for
// an unlocked object.
//
// Waiters sleep on the object's contest, and an exit wakes one. While any is asleep, either the word says so,
// or a waiter that is awake will make it say so.
#include "base/memory.h"
#include "base/switches.h"
#include "object/side_tables.h"

#include <stdlib.h>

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

// In the stripe's list for as long as its object has waiters.
struct contest {
    struct contest *next;
    id object;
    uint32_t waiters;
    struct event exit;
};

// The link that leads to the object's contest, or else the null one at the end.
static struct contest **link_to_contest(struct stripe *stripe, id object) {
    struct contest **link = &stripe->contests;
    while (*link && (*link)->object != object) link = &(*link)->next;
    return link;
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
    struct contest **link = link_to_contest(stripe, object);
    if (!*link) (*link = memory_allocate(sizeof **link))->object = object;
    struct contest *contest = *link;
    contest->waiters++;
    do {
        mark_awaited(stripe, object);
        uint32_t seen = event_count(&contest->exit);
        stripe_release(stripe);
        event_wait(&contest->exit, seen);
        stripe_acquire(stripe);
    } while (!try_enter(stripe, object));

    if (--contest->waiters > 0) {
        mark_awaited(stripe, object);
    } else {
        *link_to_contest(stripe, object) = contest->next;
        free(contest);
    }
}

static SLOW_PATH void wake_waiter(struct stripe *stripe, id object) {
    event_signal_one(&(*link_to_contest(stripe, object))->exit);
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
    if (unlikely(state == HAS_WAITERS)) wake_waiter(stripe, object);
    stripe_release(stripe);
    return OBJC_SYNC_SUCCESS;
}
