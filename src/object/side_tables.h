// The sets of stripes that hold per-object state, in the order in which they may be taken. runtime_lock
// comes after them all. No per-object operation takes a global lock.
#pragma once

#include "base/stripe.h"
#include "model/isa.h"
#include "model/selector.h"

enum side_table {
    SIDE_CPP_PROPERTIES,
    SIDE_PROPERTIES,
    SIDE_ASSOCIATIONS,
    SIDE_WEAK,
    SIDE_SYNC,
    SIDE_COUNTS,
    SIDE_TABLE_COUNT
};

INTERNAL struct stripes side_tables[SIDE_TABLE_COUNT];

FAST_PATH struct stripe *side_stripe(enum side_table table, const void *address) {
    return stripe_for(&side_tables[table], address);
}

// The tables hold addresses negated. Otherwise a leak checker would take a leaked object for one in use.
FAST_PATH const void *disguised(const void *address) { return (const void *)-(uintptr_t)address; }
FAST_PATH void *undisguised(const void *word) { return (void *)-(uintptr_t)word; }

// Two stripes of one set, held until the enclosing block ends.
struct stripe_pair {
    struct stripe *one, *other;
};

FAST_PATH struct stripe_pair side_acquire_pair(struct stripe *one, struct stripe *other) {
    struct stripe_pair pair = {one, other};
    stripe_acquire(pair.one < pair.other ? pair.one : pair.other);
    if (pair.one != pair.other) stripe_acquire(pair.one < pair.other ? pair.other : pair.one);
    return pair;
}

FAST_PATH void side_release_pair(struct stripe_pair *pair) {
    stripe_release(pair->one);
    if (pair->one != pair->other) stripe_release(pair->other);
}

#define HOLD_STRIPE_PAIR(one, other)                                                                         \
    struct stripe_pair held_pair AT_SCOPE_END(side_release_pair) = side_acquire_pair(one, other)

#define HOLD_SIDE_PAIR(table, one, other) HOLD_STRIPE_PAIR(side_stripe(table, one), side_stripe(table, other))

void initialize_outside(struct stripe *held, Class cls);

// An overridden retain may have to run under a stripe, but +initialize must not. If the object's class needs
// it, this lets go of the stripe meanwhile and returns true: the caller must then read its slot again.
// `*tried` starts as Nil.
FAST_PATH bool stepped_out_to_initialize(struct stripe *held, id object, Class *tried) {
    if (!is_in_memory(object)) return false;
    Class cls = class_in_memory(object);
    if (likely(class_has(cls, CLASS_INITIALIZED)) || cls == *tried) return false;
    *tried = cls;
    initialize_outside(held, cls);
    return true;
}

// Messages that a root class need not implement. They are never forwarded.
bool ask_if_implemented(id object, enum known_selector question, bool otherwise);
void tell_if_implemented(id object, enum known_selector message);

// Visits the values that `object` retains, with its stripe held.
typedef void association_visitor(const void *key, id value, void *context);
void associations_visit_owned(id object, association_visitor *visit, void *context);

void associations_clear(id object);
void weak_clear(id object);
