// +initialize. A class goes through three states, which change only under runtime_lock:
//   INITIALIZING         One thread has claimed the class and is sending the message, with no lock held.
//                        That thread may message the class. Others wait.
//   INITIALIZE_RETURNED  The message has ended, by return or by exception.
//   INITIALIZED          So has every superclass's. Only now may the cache fill and the fast paths open, so
//                        until now every message to the class or its metaclass comes through here.
//
// Superclasses go first. Two threads can each need a class that the other is initialising; the one that
// would close such a circle goes on without waiting, as a single thread would.
#include "dispatch/initialize.h"

#include "base/diagnostics.h"
#include "base/thread.h"
#include "dispatch/lookup.h"
#include "dispatch/send.h"

static struct event progress;
static struct map waiting; // from a thread's number to the class that it waits for

static const void *key_for(uint32_t thread) { return (const void *)(uintptr_t)thread; }

static void open_fast_paths(Class cls) {
    uint32_t flags = CLASS_INITIALIZED | (CLASS_ALL_PLAIN & ~class_record(cls)->overrides);
    race_release(&cls->flags);
    class_set_flags(cls, flags | (uint32_t)instance_bin(cls) << CLASS_BIN_SHIFT);
}

// Also releases the subclasses that were initialised from inside this class's +initialize.
static void mark_returned(Class top) {
    class_set_flags(top, CLASS_INITIALIZE_RETURNED);
    Class superclass = class_superclass(top);
    if (superclass && !class_has(superclass, CLASS_INITIALIZED)) return;
    for (Class cls = top; cls;) {
        if (!class_has(cls, CLASS_INITIALIZE_RETURNED)) {
            cls = class_next_outside(top, cls);
            continue;
        }
        open_fast_paths(cls);
        if (class_record(cls->isa)->instance_class == cls) open_fast_paths(cls->isa);
        cls = class_next_under(top, cls);
    }
}

static void finish(Class *cls) {
    HOLD_LOCK(&runtime_lock);
    mark_returned(*cls);
    if (map_count(&waiting) > 0) event_signal(&progress);
}

// A duplicated class shares its original's metaclass, and so its one +initialize.
static void run_initialize(Class claimed) {
    Class cls AT_SCOPE_END(finish) = claimed;
    Class original = class_record(cls->isa)->instance_class;
    if (original != cls)
        class_ensure_initialized(original);
    else if (method_imp(lookup(cls->isa, known_selectors[SEL_INITIALIZE], LOOKUP_SEARCH_ONLY)))
        send((id)cls, SEL_INITIALIZE);
}

// Whether `self` is initialising the class, or is what its initialiser waits for, directly or not.
static bool depends_on_thread(Class cls, uint32_t self) {
    while (cls && !class_has(cls, CLASS_INITIALIZE_RETURNED)) {
        uint32_t initializer = class_record(cls)->initializer;
        if (initializer == self) return true;
        cls = map_get(&waiting, key_for(initializer));
    }
    return false;
}

// The topmost class that this thread must initialise or wait for.
static Class first_obstacle(Class cls, uint32_t self) {
    Class obstacle = Nil;
    for (; cls && !class_has(cls, CLASS_INITIALIZED); cls = class_superclass(cls)) {
        if (class_has(cls, CLASS_INITIALIZE_RETURNED)) continue;
        if (!class_has(cls, CLASS_INITIALIZING) || !depends_on_thread(cls, self)) obstacle = cls;
    }
    return obstacle;
}

static void wait_for(Class cls, uint32_t self) {
    if (!thread_is_alive(class_record(cls)->initializer))
        fatal(
            "+[%s initialize] may have been in progress in another thread when fork() was called. We cannot "
            "safely call it or ignore it in the fork() child process. Crashing instead.",
            class_record(cls)->name);
    map_insert(&waiting, key_for(self), cls);
    uint32_t seen = event_count(&progress);
    lock_release(&runtime_lock);
    event_wait(&progress, seen);
    lock_acquire(&runtime_lock);
    map_take(&waiting, key_for(self));
}

// The next class to which this thread must send +initialize, or Nil when `cls` is ready.
static Class claim_next(Class class_or_metaclass) {
    uint32_t self = thread_self();
    HOLD_LOCK(&runtime_lock);
    Class cls = class_realize_locked(class_or_metaclass)->instance_class, next;
    while ((next = first_obstacle(cls, self)) && class_has(next, CLASS_INITIALIZING)) wait_for(next, self);
    if (next) {
        class_record(next)->initializer = self;
        class_set_flags(next, CLASS_INITIALIZING);
    }
    return next;
}

void class_initialize(Class class_or_metaclass) {
    for (Class next; (next = claim_next(class_or_metaclass));) run_initialize(next);
}

void initialize_after_fork_in_child(void) { map_clear(&waiting); }
