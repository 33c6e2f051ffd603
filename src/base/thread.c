// The set of live threads, under a lock of its own that is taken last of all.
#include "base/thread.h"

#include "base/diagnostics.h"
#include "base/lock.h"
#include "base/map.h"

PER_THREAD uint32_t thread_number = UNNUMBERED_THREAD;

static struct lock live_lock;
static struct map live; // a set of numbers
static uint32_t last_number = LAST_THREAD;
static exit_hook number_hook;

static const void *key_for(uint32_t number) { return (const void *)(uintptr_t)number; }

exit_hook exit_hook_create(void (*run)(void *argument)) {
    exit_hook hook;
    if (pthread_key_create(&hook, run) != 0)
        fatal("the process has used up its pthread keys; the runtime needs a few");
    return hook;
}

void exit_hook_arm(exit_hook hook) { exit_hook_arm_with(hook, &live); }

void exit_hook_arm_with(exit_hook hook, void *argument) {
    if (pthread_setspecific(hook, argument) != 0)
        fatal("out of memory: the runtime could not set up a thread");
}

uint32_t thread_take_number(void) {
    exit_hook_arm(number_hook);
    HOLD_LOCK(&live_lock);
    do {
        last_number = last_number == LAST_THREAD ? FIRST_THREAD : last_number + 1;
    } while (map_find(&live, key_for(last_number)));
    map_insert(&live, key_for(last_number), &live);
    return thread_number = last_number;
}

static void give_up_number(void *unused) {
    (void)unused;
    HOLD_LOCK(&live_lock);
    map_take(&live, key_for(thread_number));
    thread_number = UNNUMBERED_THREAD;
}

bool thread_is_alive(uint32_t number) {
    HOLD_LOCK(&live_lock);
    return map_find(&live, key_for(number)) != NULL;
}

void threads_start(void) {
    number_hook = exit_hook_create(give_up_number);
    // With the map's own entry taken, the first thread makes its table, and a later one leaves no memory
    // behind.
    map_insert(&live, key_for(UNNUMBERED_THREAD), &live);
}

void threads_before_fork(void) { lock_acquire(&live_lock); }

void threads_after_fork(bool in_child) {
    if (in_child) {
        map_clear(&live);
        if (thread_number != UNNUMBERED_THREAD) map_insert(&live, key_for(thread_number), &live);
    }
    lock_release(&live_lock);
}
