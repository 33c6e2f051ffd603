// Associated objects. The owner's stripe maps it to one small record, which holds one association and, if
// there are more, a map of the others. Values are retained and copied before the stripe is taken, and
// released after it is given up; only an atomic policy's read retains under it.
#include "base/diagnostics.h"
#include "base/memory.h"
#include "object/arc.h"
#include "object/block_cache.h"

enum {
    POLICY_OWNS = 1,
    POLICY_COPIES = 2,
    POLICY_RETAINS_ON_READ = ABI_ASSOCIATIONS_RETAIN_ON_READ ? POLICY_OWNS : 0x100,
    POLICY_OF_THE_SYSTEM = 0x10000, // released after the others, and only by the owner's death
};

struct association {
    id value; // nil if there is none
    uintptr_t policy;
};

struct owner {
    const void *first_key;
    struct association first;
    struct map *others; // to a struct association
};

FAST_PATH struct association *find(struct owner *owner, const void *key) {
    if (!owner) return NULL;
    if (owner->first_key == key && owner->first.value) return &owner->first;
    return owner->others ? map_get(owner->others, key) : NULL;
}

static struct owner *add_owner(struct stripe *stripe, id object) {
    struct owner *owner = block_cache_allocate(sizeof *owner, ALLOCATION_OTHER);
    if (!owner)
        fatal("out of memory: could not associate a value with an instance of %s",
              object_getClassName(object));
    *owner = (struct owner){0};
    map_insert(&stripe->map, disguised(object), owner);
    return owner;
}

static struct association *add(struct owner *owner, const void *key) {
    if (!owner->first.value) {
        owner->first_key = key;
        return &owner->first;
    }
    if (!owner->others) owner->others = memory_allocate(sizeof *owner->others);
    struct association *association = memory_allocate(sizeof *association);
    map_insert(owner->others, key, association);
    return association;
}

static void free_owner(struct owner *owner) {
    if (owner->others) {
        map_clear(owner->others);
        free(owner->others);
    }
    block_cache_free(owner, sizeof *owner);
}

// Returns the association that was there.
static struct association exchange(id object, const void *key, struct association new) {
    struct stripe *stripe = side_stripe(SIDE_ASSOCIATIONS, object);
    HOLD_STRIPE(stripe);
    struct owner *owner = map_get(&stripe->map, disguised(object));
    struct association *place = find(owner, key), old = {0};
    if (place)
        old = *place;
    else if (new.value)
        place = add(owner ? owner : add_owner(stripe, object), key);
    else
        return old;

    *place = new;
    if (new.value) return old;
    if (place != &owner->first) free(map_take(owner->others, key));
    if (!owner->first.value && (!owner->others || map_count(owner->others) == 0))
        free_owner(map_take(&stripe->map, disguised(object)));
    return old;
}

FAST_PATH void let_go(struct association association) {
    if (association.policy & POLICY_OWNS) arc_release(association.value);
}

static SLOW_PATH void note_if_first(id object) {
    struct stripe *stripe = side_stripe(SIDE_ASSOCIATIONS, object);
    stripe_acquire(stripe);
    bool is_first = !map_find(&stripe->map, disguised(object));
    stripe_release(stripe);
    if (is_first) tell_if_implemented(object, SEL_NOTE_ASSOCIATED_OBJECTS);
}

FAST_PATH void mark_owner(id object) {
    struct object_view view = view_of(object);
    count_mark(object, view, COUNT_HAS_ASSOCIATIONS);
    if (unlikely(view.flags & CLASS_HEARS_OF_SIDE_DATA)) note_if_first(object);
}

void objc_setAssociatedObject(id object, const void *key, id value, objc_AssociationPolicy policy) {
    if (unlikely(!object)) {
        if (value)
            fatal("objc_setAssociatedObject was given nil as the owner of a %s", object_getClassName(value));
        return;
    }
    if (value && (policy & POLICY_OWNS))
        value = policy & POLICY_COPIES ? send(value, SEL_COPY) : arc_retain(value);
    if (value && !is_tagged(object)) mark_owner(object);
    let_go(exchange(object, key, (struct association){value, policy}));
}

id objc_getAssociatedObject(id object, const void *key) {
    struct stripe *stripe = side_stripe(SIDE_ASSOCIATIONS, object);
    id value = nil;
    for (Class tried = Nil; !value;) {
        HOLD_STRIPE(stripe);
        struct association *association = find(map_get(&stripe->map, disguised(object)), key);
        if (!association) return nil;
        if (!(association->policy & POLICY_RETAINS_ON_READ)) return association->value;
        if (stepped_out_to_initialize(stripe, association->value, &tried)) continue;
        value = association->value;
        arc_retain(value);
    }
    return objc_autorelease(value);
}

// With the stripe held.
FAST_PATH void put_back_if(uintptr_t any_policy, id object, const void *key,
                           struct association *association) {
    if (likely(!(association->policy & any_policy))) return;
    exchange(object, key, *association);
    *association = (struct association){0};
}

// Spares those that have a bit of `spared_policy`. Returns whether there were any at all.
static bool remove_all(id object, uintptr_t spared_policy) {
    struct stripe *stripe = side_stripe(SIDE_ASSOCIATIONS, object);
    stripe_acquire(stripe);
    struct owner *owner = map_take(&stripe->map, disguised(object));
    if (owner) put_back_if(spared_policy, object, owner->first_key, &owner->first);
    if (owner && owner->others) {
        MAP_FOR_EACH(entry, owner->others) put_back_if(spared_policy, object, entry->key, entry->value);
    }
    stripe_release(stripe);
    if (!owner) return false;

    let_go(owner->first);
    if (owner->others) {
        MAP_FOR_EACH(entry, owner->others) {
            let_go(*(struct association *)entry->value);
            free(entry->value);
        }
    }
    free_owner(owner);
    return true;
}

void objc_removeAssociatedObjects(id object) { remove_all(object, POLICY_OF_THE_SYSTEM); }

// A value's dealloc may associate something new, which must not pass to the next object at this address.
void associations_clear(id object) {
    for (uintptr_t spared = POLICY_OF_THE_SYSTEM; remove_all(object, spared);) spared = 0;
}

void associations_visit_owned(id object, association_visitor *visit, void *context) {
    struct stripe *stripe = side_stripe(SIDE_ASSOCIATIONS, object);
    HOLD_STRIPE(stripe);
    struct owner *owner = map_get(&stripe->map, disguised(object));
    if (!owner) return;
    if (owner->first.policy & POLICY_OWNS) visit(owner->first_key, owner->first.value, context);
    if (!owner->others) return;
    MAP_FOR_EACH(entry, owner->others) {
        const struct association *association = entry->value;
        if (association->policy & POLICY_OWNS) visit(entry->key, association->value, context);
    }
}
