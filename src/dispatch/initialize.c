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

#include "base/switches.h"
#include "base/thread.h"
#include "dispatch/lookup.h"
#include "dispatch/send.h"
#include "model/observer.h"

static struct event progress;
static struct map waiting; // from a thread's number to the class that it waits for
static const struct listener *listeners;

BREAKPOINT(objc_initializeAfterForkError)

static const void *key_for(uint32_t thread) { return (const void *)(uintptr_t)thread; }

static void open_fast_paths(Class cls) {
    uint32_t flags = CLASS_INITIALIZED | (CLASS_ALL_PLAIN & ~class_record(cls)->overrides);
    class_log_overrides(cls, class_record(cls)->overrides);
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
    LOG_IF(OBJC_PRINT_INITIALIZE_METHODS, "INITIALIZE: thread %u: finished +[%s initialize]", thread_self(),
           class_getName(*cls));
    OBSERVE(did_initialize, *cls);
    HOLD_LOCK(&runtime_lock);
    mark_returned(*cls);
    if (map_count(&waiting) > 0) event_signal(&progress);
}

// A duplicated class shares its original's metaclass, and so its one +initialize.
static void run_initialize(Class claimed, const struct listener *audience) {
    Class cls AT_SCOPE_END(finish) = claimed;
    OBSERVE(will_initialize, cls);
    listeners_tell(audience, cls);
    LOG_IF(OBJC_PRINT_INITIALIZE_METHODS, "INITIALIZE: thread %u: calling +[%s initialize]", thread_self(),
           class_getName(cls));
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

// A root class's +initialize is taken to be empty, as on Apple's runtime.
static bool has_trivial_initialize(Class cls) {
    return method_search(cls->isa, known_key(SEL_INITIALIZE)) ==
           method_search(cls->isa->isa, known_key(SEL_INITIALIZE));
}

// In the child of a fork, a +initialize that another thread was running will never end.
static void give_up_on(Class cls) {
    if (!has_trivial_initialize(cls) && !switch_is_on(OBJC_DISABLE_INITIALIZE_FORK_SAFETY)) {
        const char *name = class_record(cls)->name;
        warn("+[%s initialize] may have been in progress in another thread when fork() was called.", name);
        objc_initializeAfterForkError();
        fatal("+[%s initialize] may have been in progress in another thread when fork() was called. "
              "We cannot safely call it or ignore it in the fork() child process. Crashing instead. "
              "Set a breakpoint on objc_initializeAfterForkError to debug.",
              name);
    }
    mark_returned(cls);
}

static void wait_for(Class cls, uint32_t self) {
    if (!thread_is_alive(class_record(cls)->initializer)) {
        give_up_on(cls);
        return;
    }
    map_insert(&waiting, key_for(self), cls);
    uint32_t seen = event_count(&progress);
    lock_release(&runtime_lock);
    event_wait(&progress, seen);
    lock_acquire(&runtime_lock);
    map_take(&waiting, key_for(self));
}

// The next class to which this thread must send +initialize, or Nil when `cls` is ready.
static Class claim_next(Class class_or_metaclass, const struct listener **audience) {
    uint32_t self = thread_self();
    HOLD_LOCK(&runtime_lock);
    Class cls = class_realize_locked(class_or_metaclass)->instance_class, next;
    while ((next = first_obstacle(cls, self)) && class_has(next, CLASS_INITIALIZING)) wait_for(next, self);
    if (next) {
        class_record(next)->initializer = self;
        class_set_flags(next, CLASS_INITIALIZING);
    }
    *audience = listeners;
    return next;
}

void class_initialize(Class class_or_metaclass) {
    const struct listener *audience;
    for (Class next; (next = claim_next(class_or_metaclass, &audience));) run_initialize(next, audience);
}

void initialize_listen(struct listener listener) {
    struct list claimed AT_SCOPE_END(list_clear) = {0};
    lock_acquire(&runtime_lock);
    listeners_add(&listeners, listener);
    FOR_EACH_CLASS(cls) {
        if (class_has(cls, CLASS_INITIALIZING)) list_append(&claimed, cls);
    }
    lock_release(&runtime_lock);
    for (uint32_t i = 0; i < claimed.count; i++) listener.tell(&listener, claimed.items[i]);
}

void initialize_after_fork_in_child(void) { map_clear(&waiting); }
