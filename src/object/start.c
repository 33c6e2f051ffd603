// Starting the core, and carrying it through fork: every lock is taken beforehand, in the usual order, so
// that the child gets no table that another thread was half-way through changing.
// @synchronized is the exception, as on Apple's runtime: the child of a threaded process starts with no
// object locked, so a fork need not wait for the threads that are busy there.
#include "object/start.h"

#include "base/switches.h"
#include "dispatch/initialize.h"
#include "model/observer.h"
#include "model/selector.h"
#include "object/block_cache.h"
#include "object/freed_objects.h"
#include "object/pool.h"
#include "object/side_tables.h"
#include "object/weak.h"

#include <sys/single_threaded.h>

static PER_THREAD bool holds_all_locks;

static void before_fork(void) {
    holds_all_locks = !__libc_single_threaded;
    if (!holds_all_locks) return;
    for (size_t i = 0; i < SIDE_TABLE_COUNT; i++)
        if (i != SIDE_SYNC) stripes_freeze(&side_tables[i]);
    lock_acquire(&runtime_lock);
    threads_before_fork();
    OBSERVE(will_fork);
}

static void after_fork(bool in_child) {
    if (!holds_all_locks) return;
    OBSERVE(did_fork);
    threads_after_fork(in_child);
    if (in_child) {
        initialize_after_fork_in_child();
        stripes_abandon(&side_tables[SIDE_SYNC]);
    }
    lock_release(&runtime_lock);
    for (size_t i = 0; i < SIDE_TABLE_COUNT; i++)
        if (i != SIDE_SYNC) stripes_thaw(&side_tables[i]);
}

static void after_fork_in_parent(void) { after_fork(false); }

static void after_fork_in_child(void) { after_fork(true); }

static void start(void) {
    switches_start();
    arch_start();
    stripes_start();
    // An exiting thread drains its pools, which fills its block cache, and both need its number.
    if (ABI_COUNTS_REFERENCES) pools_start();
    block_cache_start();
    threads_start();
    freed_objects_start();
    pthread_atfork(before_fork, after_fork_in_parent, after_fork_in_child);
    if (ABI_TRACKS_WEAK_VARIABLES) weak_checks_start();
    lock_acquire(&runtime_lock);
    selectors_start();
    lock_release(&runtime_lock);
    observe_start();
    if (IS_OBSERVED(did_allocate)) block_cache_largest = 0;
}

void runtime_start(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, start);
}
