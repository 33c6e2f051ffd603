// Weak references. The object's weak stripe maps it to the variables that point at it.
//
// A variable changes only under the stripe of the object that it holds (while nil, the stripe of its own
// address) and the stripe of its new value. Death zeroes the variables under the same stripe before the
// memory is freed. So whoever holds an object's stripe, and then still finds it in a variable, may touch it;
// and the count refuses to rise once the object is dying.
#include "object/weak.h"

#include "base/memory.h"
#include "base/switches.h"
#include "dispatch/initialize.h"
#include "object/arc.h"

// Acquire and release, so that a variable which is found nil may be freed at once.
static id peek(id *variable) { return ACQUIRE_LOAD((_Atomic(id) *)variable); }
static void poke(id *variable, id value) { RELEASE_STORE((_Atomic(id) *)variable, value); }

static SLOW_PATH void add_to_set(struct map_entry *entry, const void *referrer) {
    struct map *set = weak_set_in(entry->value);
    if (!set) {
        set = memory_allocate(sizeof *set);
        map_insert(set, entry->value, entry->value);
        entry->value = set;
    }
    map_put(set, referrer, referrer);
}

FAST_PATH void register_variable(struct stripe *stripe, id object, id *variable) {
    struct map_entry *entry = map_find(&stripe->map, disguised(object));
    if (!entry)
        map_insert(&stripe->map, disguised(object), disguised(variable));
    else if (entry->value != disguised(variable))
        add_to_set(entry, disguised(variable));
}

// Returns whether that was the last.
static SLOW_PATH bool remove_from_set(struct map *set, const void *referrer) {
    map_take(set, referrer);
    if (map_count(set) > 0) return false;
    free(set);
    return true;
}

FAST_PATH void unregister_variable(struct stripe *stripe, id object, id *variable) {
    struct map_entry *entry = map_find(&stripe->map, disguised(object));
    if (!entry) return;
    struct map *set = weak_set_in(entry->value);
    const void *referrer = disguised(variable);
    if (set ? remove_from_set(set, referrer) : entry->value == referrer) map_erase(&stripe->map, entry);
}

static void zero_variable(id *variable, id object) {
    id value = peek(variable);
    if (likely(value == object))
        poke(variable, nil);
    else if (value)
        COMPLAIN_IF(OBJC_DEBUG_WEAK_ERRORS,
                    "__weak variable at %p holds %p instead of %p. This is probably incorrect use of "
                    "objc_storeWeak() and objc_loadWeak().",
                    (void *)variable, (void *)value, (void *)object);
}

void weak_clear(id object) {
    struct stripe *stripe = side_stripe(SIDE_WEAK, object);
    HOLD_STRIPE(stripe);
    void *referrers = map_take(&stripe->map, disguised(object));
    struct map *set = weak_set_in(referrers);
    if (set) {
        MAP_FOR_EACH(entry, set) zero_variable(undisguised(entry->value), object);
        map_clear(set);
        free(set);
    } else if (referrers) {
        zero_variable(undisguised(referrers), object);
    }
}

static SLOW_PATH bool override_allows(id object, struct object_view view) {
    if (!ask_if_implemented(object, SEL_ALLOWS_WEAK, true)) return false;
    if (view.flags & CLASS_HEARS_OF_SIDE_DATA) tell_if_implemented(object, SEL_SET_WEAKLY_REFERENCED);
    return true;
}

FAST_PATH id accept(id object, bool dying_is_fatal) {
    struct object_view view = view_of(object);
    if (likely(view.flags & CLASS_PLAIN_COUNTING ? !object_is_dying(object, view)
                                                 : override_allows(object, view))) {
        count_mark(object, view, COUNT_WEAKLY_REFERENCED);
        return object;
    }
    if (dying_is_fatal)
        fatal("Cannot form weak reference to instance (%p) of class %s. It is possible that this object was "
              "over-released, or is in the process of deallocation.",
              (void *)object, class_getName(view.cls));
    return nil;
}

FAST_PATH id store(id *variable, id value, bool dying_is_fatal) {
    if (is_in_memory(value)) class_ensure_initialized(class_in_memory(value));
    for (;;) {
        id old = peek(variable);
        const void *old_address = old ? (void *)old : variable;
        HOLD_SIDE_PAIR(SIDE_WEAK, old_address, value ? value : old_address);
        if (unlikely(peek(variable) != old)) continue;
        if (is_in_memory(value)) value = accept(value, dying_is_fatal);
        // Code without ARC may have put the same object there by plain assignment, so it is registered
        // anyway.
        if (value != old && is_in_memory(old)) unregister_variable(held_pair.one, old, variable);
        if (is_in_memory(value)) register_variable(held_pair.other, value, variable);
        poke(variable, value);
        return value;
    }
}

FAST_PATH id init(id *variable, id value, bool dying_is_fatal) {
    if (!is_in_memory(value)) return *variable = value;
    class_ensure_initialized(class_in_memory(value));
    struct stripe *stripe = side_stripe(SIDE_WEAK, value);
    HOLD_STRIPE(stripe);
    value = accept(value, dying_is_fatal);
    if (value) register_variable(stripe, value, variable);
    poke(variable, value);
    return value;
}

id objc_storeWeak(id *variable, id value) { return store(variable, value, true); }

id objc_storeWeakOrNil(id *variable, id value) { return store(variable, value, false); }

id objc_initWeak(id *variable, id value) { return init(variable, value, true); }

id objc_initWeakOrNil(id *variable, id value) { return init(variable, value, false); }

// Takes the variable's registration away, and gives it to `heir` if there is one.
FAST_PATH void hand_over(id *variable, id *heir) {
    id object;
    while (is_in_memory(object = peek(variable))) {
        struct stripe *stripe = side_stripe(SIDE_WEAK, object);
        HOLD_STRIPE(stripe);
        if (unlikely(peek(variable) != object)) continue;
        unregister_variable(stripe, object, variable);
        if (heir) {
            register_variable(stripe, object, heir);
            poke(heir, object);
            poke(variable, nil);
        }
        return;
    }
    if (heir) {
        poke(heir, object);
        poke(variable, nil);
    }
}

void objc_destroyWeak(id *variable) { hand_over(variable, NULL); }

void objc_moveWeak(id *to, id *from) { hand_over(from, to); }

// A sound variable's object nearly always says in its isa that it has weak references, which saves a search.
FAST_PATH bool is_registered(struct stripe *stripe, id object) {
    uintptr_t marks = ABI_OBJECT_PREFIX ? 0 : COUNT_WORD_PRESENT | COUNT_WEAKLY_REFERENCED;
    return likely((uintptr_t)object % sizeof(id) == 0 && (RELAXED_LOAD(isa_word(object)) & marks) == marks) ||
           map_find(&stripe->map, disguised(object));
}

id objc_loadWeakRetained(id *variable) {
    Class tried = Nil;
    for (;;) {
        id object = peek(variable);
        if (!is_in_memory(object)) return object;
        struct stripe *stripe = side_stripe(SIDE_WEAK, object);
        HOLD_STRIPE(stripe);
        if (unlikely(peek(variable) != object)) continue;
        if (unlikely(!is_registered(stripe, object))) weak_fail_unregistered(stripe, variable, object);
        struct object_view view = view_of(object);
        if (likely(view.flags & CLASS_PLAIN_COUNTING)) return count_try_retain(object, view) ? object : nil;
        if (!stepped_out_to_initialize(stripe, object, &tried))
            return ask_if_implemented(object, SEL_RETAIN_WEAK, false) ? object : nil;
    }
}

id objc_loadWeak(id *variable) { return variable ? objc_autorelease(objc_loadWeakRetained(variable)) : nil; }

void objc_copyWeak(id *to, id *from) {
    id object = objc_loadWeakRetained(from);
    objc_initWeak(to, object);
    arc_release(object);
}
