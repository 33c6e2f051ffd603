// Weak references, as handles. Code for libobjc2, GNUstep Base's weak collections among it, moves weak
// variables with memcpy and frees them without a word. So the runtime never keeps a variable's address.
//
// A variable holds nil, an object that cannot die, or its object's one cell. The object's weak stripe maps
// it to that cell until it dies, and guards the cell. A variable changes only under the stripe of its cell
// (without one, that of its own address) and the stripe of its new value.
//
// A cell belongs to one stripe for ever: unused ones go to that stripe's list, never to free(). So a cell
// that was read from a variable always leads to its stripe, under which the variable is read again.
#include "abi/gnustep/counting.h"
#include "base/memory.h"
#include "dispatch/initialize.h"

struct cell {
    const void *mark; // where an object has its isa
    struct stripe *stripe;
    union {
        const void *object; // disguised; NULL once it has died
        struct cell *next_unused;
    };
    size_t variables;
};

EXPORTED id (*_objc_weak_load)(id object);

static struct cell *unused_cells[COUNT_OF(side_tables[0].all)];

static struct cell **unused_of(struct stripe *stripe) {
    return &unused_cells[stripe - side_tables[SIDE_WEAK].all];
}

static id peek(id *variable) { return ACQUIRE_LOAD((_Atomic(id) *)variable); }
static void poke(id *variable, void *value) { RELEASE_STORE((_Atomic(id) *)variable, (id)value); }

FAST_PATH struct cell *cell_in(id held) {
    return is_in_memory(held) && (void *)class_in_memory(held) == unused_cells ? (struct cell *)held : NULL;
}

FAST_PATH struct cell *take_cell(struct stripe *stripe, id object) {
    struct cell *cell = map_get(&stripe->map, disguised(object));
    if (!cell) {
        cell = *unused_of(stripe);
        if (likely(cell)) {
            *unused_of(stripe) = cell->next_unused;
        } else {
            cell = memory_allocate(sizeof *cell);
            *cell = (struct cell){.mark = unused_cells, .stripe = stripe};
        }
        cell->object = disguised(object);
        map_insert(&stripe->map, cell->object, cell);
    }
    cell->variables++;
    return cell;
}

FAST_PATH void give_up_cell(struct cell *cell) {
    if (--cell->variables > 0) return;
    if (cell->object) map_take(&cell->stripe->map, cell->object);
    cell->next_unused = *unused_of(cell->stripe);
    *unused_of(cell->stripe) = cell;
}

void weak_clear(id object) {
    struct stripe *stripe = side_stripe(SIDE_WEAK, object);
    HOLD_STRIPE(stripe);
    struct cell *cell = map_take(&stripe->map, disguised(object));
    if (cell) cell->object = NULL;
}

// For a class that counts for itself, at its last release.
EXPORTED BOOL objc_delete_weak_refs(id object) {
    if (!is_in_memory(object)) return NO;
    if (counting_of(object) == COUNTED_PLAINLY && !object_is_dying(object, view_of(object))) return NO;
    weak_clear(object);
    return YES;
}

// What a variable is to hold in order to refer to `value`, whose stripe is held.
FAST_PATH void *refer_to(struct stripe *stripe, id value) {
    if (!is_in_memory(value)) return value;
    struct object_view view = view_of(value);
    if (unlikely(!(view.flags & CLASS_PLAIN_COUNTING))) {
        enum counting counting = counting_of(value);
        if (counting == NOT_COUNTED) return value;
        if (counting == COUNTED_AS_BLOCK && !block_is_on_heap((struct block *)value)) return value;
        if (counting == COUNTED_AS_BLOCK && block_is_dying((struct block *)value)) return NULL;
    }
    if (unlikely(object_is_dying(value, view))) return NULL;
    count_mark(value, view, COUNT_WEAKLY_REFERENCED);
    return take_cell(stripe, value);
}

id objc_storeWeak(id *variable, id value) {
    for (;;) {
        id held = peek(variable);
        struct cell *old = cell_in(held);
        struct stripe *old_stripe = old ? old->stripe : side_stripe(SIDE_WEAK, variable);
        HOLD_STRIPE_PAIR(old_stripe, value ? side_stripe(SIDE_WEAK, value) : old_stripe);
        if (unlikely(peek(variable) != held)) continue;
        void *reference = refer_to(held_pair.other, value);
        poke(variable, reference);
        if (old) give_up_cell(old);
        return reference ? value : nil;
    }
}

id objc_initWeak(id *variable, id value) {
    if (!is_in_memory(value)) return *variable = value;
    struct stripe *stripe = side_stripe(SIDE_WEAK, value);
    HOLD_STRIPE(stripe);
    void *reference = refer_to(stripe, value);
    poke(variable, reference);
    return reference ? value : nil;
}

// Takes the stripe of the variable's cell, if it has one, and gives what it holds.
FAST_PATH struct cell *acquire_cell(id *variable, id *held) {
    for (;;) {
        struct cell *cell = cell_in(*held = peek(variable));
        if (!cell) return NULL;
        stripe_acquire(cell->stripe);
        if (likely(peek(variable) == *held)) return cell;
        stripe_release(cell->stripe);
    }
}

FAST_PATH void release_stripe(struct cell **cell) {
    if (*cell) stripe_release((*cell)->stripe);
}

#define HOLD_CELL(cell, variable, held)                                                                      \
    struct cell *cell AT_SCOPE_END(release_stripe) = acquire_cell(variable, held)

void objc_destroyWeak(id *variable) {
    id held;
    HOLD_CELL(cell, variable, &held);
    if (!cell) return;
    poke(variable, nil);
    give_up_cell(cell);
}

void objc_copyWeak(id *to, id *from) {
    id held;
    HOLD_CELL(cell, from, &held);
    if (cell) cell->variables++;
    poke(to, held);
}

void objc_moveWeak(id *to, id *from) {
    id held;
    HOLD_CELL(cell, from, &held);
    poke(from, nil);
    poke(to, held);
}

// The last release can come between the hook's answer and the retain. If the runtime has the count, it knows.
static SLOW_PATH id retain_unless_dying(id object) {
    enum counting counting = counting_of(object);
    if (counting == COUNTED_PLAINLY) return count_try_retain(object, view_of(object)) ? object : nil;
    if (counting == COUNTED_AS_BLOCK) return block_try_retain((struct block *)object) ? object : nil;
    if (object_is_dying(object, view_of(object))) return nil;
    id retained = arc_retain(_objc_weak_load ? _objc_weak_load(object) : object);
    return object_is_dying(object, view_of(object)) ? nil : retained;
}

id objc_loadWeakRetained(id *variable) {
    for (Class tried = Nil;;) {
        id held;
        HOLD_CELL(cell, variable, &held);
        if (unlikely(!cell)) return held;
        id object = undisguised(cell->object);
        if (unlikely(!object)) {
            poke(variable, nil);
            give_up_cell(cell);
            return nil;
        }
        struct object_view view = view_of(object);
        if (likely(view.flags & CLASS_PLAIN_COUNTING)) return count_try_retain(object, view) ? object : nil;
        if (!stepped_out_to_initialize(cell->stripe, object, &tried)) return retain_unless_dying(object);
    }
}

id objc_loadWeak(id *variable) { return variable ? objc_autorelease(objc_loadWeakRetained(variable)) : nil; }
