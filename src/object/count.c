// Counting beyond the owner's fast path: shared stripes, spilling, side-table counts, and the last release.
// count.h has the representation.
//
// An entry in the side table is never null: it holds ENTRY_PRESENT, perhaps ENTRY_DYING, and a number of
// references. For an object with no count word that is the number beyond the first.
#include "object/count.h"

#include "dispatch/send.h"
#include "object/instance.h"

enum { ENTRY_PRESENT = 1, ENTRY_DYING = 2, ENTRY_ONE = 4, SPILL_STEP = COUNT_SPILLS_AT / 2 };

static uintptr_t entry_get(struct stripe *stripe, id object) {
    return (uintptr_t)map_get(&stripe->map, disguised(object)) | ENTRY_PRESENT;
}

static void entry_set(struct stripe *stripe, id object, uintptr_t entry) {
    if (entry == ENTRY_PRESENT)
        map_take(&stripe->map, disguised(object));
    else
        map_put(&stripe->map, disguised(object), (void *)entry);
}

FAST_PATH uintptr_t add_to_word(id object, uintptr_t delta) {
    struct stripe *stripe = side_stripe(SIDE_COUNTS, object);
    if (likely(!stripe_enter_or_share(stripe))) {
        race_release(count_word(object));
        return atomic_fetch_add_explicit(count_word(object), delta, memory_order_release);
    }
    uintptr_t old = RELAXED_LOAD(count_word(object));
    RELEASE_STORE(count_word(object), old + delta);
    stripe_leave(stripe);
    return old;
}

uintptr_t count_word_replace(id object, uintptr_t mask, uintptr_t bits) {
    struct stripe *stripe = side_stripe(SIDE_COUNTS, object);
    bool is_owner = stripe_enter_or_share(stripe);
    uintptr_t old = RELAXED_LOAD(count_word(object));
    if (is_owner) {
        RELEASE_STORE(count_word(object), (old & ~mask) | bits); // may publish a new class
        stripe_leave(stripe);
    } else {
        while (!atomic_compare_exchange_weak(count_word(object), &old, (old & ~mask) | bits)) continue;
    }
    return old;
}

static uintptr_t with_count(uintptr_t word, uintptr_t count) {
    return (word % COUNT_ONE) | count << COUNT_SHIFT;
}

static uintptr_t total_count(uintptr_t word, uintptr_t entry) {
    uint32_t count = count_in(word);
    if (count_is_dying(count)) return 0;
    return count < COUNT_SPILLED_ZONE ? count : entry / ENTRY_ONE + count - COUNT_SPILLED;
}

// Moves references between the word and the side table. A caller that has just released may be late, and the
// object gone; but an object with an entry is spilled, and a spilled object cannot die.
static SLOW_PATH void rebalance(id object, bool holds_reference) {
    struct stripe *stripe = side_stripe(SIDE_COUNTS, object);
    HOLD_STRIPE(stripe);
    uintptr_t entry = entry_get(stripe, object);
    if (!holds_reference && (entry == ENTRY_PRESENT || !view_of(object).has_count_word)) return;
    uintptr_t word = RELAXED_LOAD(count_word(object)), total, count;
    do {
        total = total_count(word, entry);
        count = total < COUNT_SPILLS_AT ? total : COUNT_SPILLED;
    } while (!atomic_compare_exchange_weak(count_word(object), &word, with_count(word, count)));
    entry_set(stripe, object, ENTRY_PRESENT + (count == COUNT_SPILLED ? total * ENTRY_ONE : 0));
}

static SLOW_PATH void undo(id object, uintptr_t delta) { add_to_word(object, -delta); }

id count_after_retain(id object, uint32_t old_count) {
    if (likely(old_count < COUNT_SPILLS_AT)) return object;
    if (count_is_dying(old_count))
        undo(object, COUNT_ONE);
    else if (old_count < COUNT_SPILLED_ZONE || old_count >= COUNT_SPILLED + SPILL_STEP)
        rebalance(object, true);
    return object;
}

id count_retain_word(id object) {
    return count_after_retain(object, count_in(add_to_word(object, COUNT_ONE)));
}

static void send_dealloc(id object) {
    uint32_t flags = class_flags(class_in_memory(object));
    if (flags & CLASS_PLAIN_DEALLOC)
        instance_dispose(object);
    else
        send(object, unlikely(flags & CLASS_INITIATES_DEALLOC) ? SEL_INITIATE_DEALLOC : SEL_DEALLOC);
}

static SLOW_PATH void send_dealloc_under_checker(id object) {
    race_acquire(count_word(object));
    send_dealloc(object);
}

FAST_PATH void mark_dying(id object) {
    RELAXED_STORE(count_word(object), with_count(ACQUIRE_LOAD(count_word(object)), COUNT_DYING));
}

void count_release_last(id object) {
    mark_dying(object);
    if (unlikely(__tsan_acquire))
        send_dealloc_under_checker(object);
    else
        send_dealloc(object);
}

void count_release_word(id object) { count_after_release(object, count_in(add_to_word(object, -COUNT_ONE))); }

void count_after_release(id object, uint32_t old_count) {
    if (old_count == 1)
        count_release_last(object);
    else if (unlikely(count_is_dying(old_count)))
        undo(object, -COUNT_ONE);
    else if (unlikely(old_count >= COUNT_SPILLED_ZONE && old_count <= COUNT_SPILLED - SPILL_STEP))
        rebalance(object, false);
}

// A change of class stores the isa and then reads the old class's mark. This sets the mark and then reads the
// isa, so at least one of the two marks the new class.
void count_mark_class_of(id object) {
    block_watch(object);
    for (Class marked = Nil, cls; (cls = class_in(atomic_load(isa_word(object)))) != marked; marked = cls) {
        if (likely(class_has(cls, CLASS_HAS_SIDE_DATA))) continue;
        class_realize(cls);
        class_set_flags(cls, CLASS_HAS_SIDE_DATA);
    }
}

static bool is_immortal(id object) {
    class_realize(class_in_memory(object));
    return class_has(class_in_memory(object), CLASS_META | CLASS_UNCOUNTED);
}

static bool try_retain_in_side_table(id object) {
    if (is_immortal(object)) return true;
    count_mark_class_of(object);
    struct stripe *stripe = side_stripe(SIDE_COUNTS, object);
    HOLD_STRIPE(stripe);
    uintptr_t entry = entry_get(stripe, object);
    if (entry & ENTRY_DYING) return false;
    entry_set(stripe, object, entry + ENTRY_ONE);
    return true;
}

id count_retain_in_side_table(id object) {
    try_retain_in_side_table(object);
    return object;
}

// Returns whether that was the last reference.
static bool drop_in_side_table(id object) {
    if (is_immortal(object)) return false;
    count_mark_class_of(object);
    struct stripe *stripe = side_stripe(SIDE_COUNTS, object);
    stripe_acquire(stripe);
    uintptr_t entry = entry_get(stripe, object);
    entry_set(stripe, object, entry >= ENTRY_ONE ? entry - ENTRY_ONE : entry | ENTRY_DYING);
    stripe_release(stripe);
    return entry == ENTRY_PRESENT;
}

void count_release_in_side_table(id object) {
    if (drop_in_side_table(object)) send_dealloc(object);
}

bool count_release_without_dealloc(id object) {
    if (unlikely(!view_of(object).has_count_word)) return drop_in_side_table(object);
    uint32_t old_count = count_in(add_to_word(object, -COUNT_ONE));
    if (old_count != 1) {
        count_after_release(object, old_count);
        return false;
    }
    mark_dying(object);
    race_acquire(count_word(object));
    return true;
}

bool count_try_retain_slowly(id object) {
    if (!view_of(object).has_count_word) return try_retain_in_side_table(object);
    struct stripe *stripe = side_stripe(SIDE_COUNTS, object);
    bool is_owner = stripe_enter_or_share(stripe), is_alive;
    uintptr_t word = RELAXED_LOAD(count_word(object));
    do {
        is_alive = !count_is_dying(count_in(word));
    } while (is_alive && !atomic_compare_exchange_weak(count_word(object), &word, word + COUNT_ONE));
    if (is_owner) stripe_leave(stripe);
    if (is_alive) count_after_retain(object, count_in(word));
    return is_alive;
}

uintptr_t count_get(id object) {
    struct object_view view = view_of(object);
    if (view.has_count_word && count_in(view.word) < COUNT_SPILLED_ZONE) return total_count(view.word, 0);
    struct stripe *stripe = side_stripe(SIDE_COUNTS, object);
    HOLD_STRIPE(stripe);
    uintptr_t entry = entry_get(stripe, object);
    if (view.has_count_word) return total_count(RELAXED_LOAD(count_word(object)), entry);
    return entry & ENTRY_DYING ? 0 : entry / ENTRY_ONE + 1;
}

void count_clear(id object) {
    struct stripe *stripe = side_stripe(SIDE_COUNTS, object);
    HOLD_STRIPE(stripe);
    map_take(&stripe->map, disguised(object));
}
