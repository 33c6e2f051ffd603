// What synthesized property accessors call. An atomic property is guarded by the stripe of its ivar's
// address: a getter retains under it, and a setter releases the old value only after giving it up.
#include "object/arc.h"
#include "object/pool.h"

#include <string.h>

enum copying { COPY_NONE, COPY_IMMUTABLE, COPY_MUTABLE };

static id *slot_at(id self, ptrdiff_t offset) { return (id *)((char *)self + offset); }

FAST_PATH id load_retained(id *slot) {
    struct stripe *stripe = side_stripe(SIDE_PROPERTIES, slot);
    HOLD_STRIPE(stripe);
    for (Class tried = Nil; unlikely(stepped_out_to_initialize(stripe, *slot, &tried));) continue;
    return arc_retain(*slot);
}

id objc_getProperty(id self, SEL _cmd, ptrdiff_t offset, BOOL is_atomic) {
    (void)_cmd;
    if (unlikely(offset == 0)) return (id)class_of(self);
    if (!is_atomic) return *slot_at(self, offset);
    return pool_return(load_retained(slot_at(self, offset)), __builtin_return_address(0));
}

FAST_PATH void set(id self, ptrdiff_t offset, id value, bool is_atomic, enum copying copying) {
    if (unlikely(offset == 0)) {
        object_setClass(self, (Class)value);
        return;
    }
    id *slot = slot_at(self, offset);
    if (copying == COPY_IMMUTABLE && !ABI_SETTERS_COPY_WITH_ZONE)
        value = send(value, SEL_COPY);
    else if (copying != COPY_NONE)
        value =
            send_with(value, copying == COPY_MUTABLE ? SEL_MUTABLE_COPY_WITH_ZONE : SEL_COPY_WITH_ZONE, NULL);
    else if (RELAXED_LOAD((_Atomic(id) *)slot) == value)
        return;
    else
        value = arc_retain(value);

    struct stripe *stripe = side_stripe(SIDE_PROPERTIES, slot);
    if (is_atomic) stripe_acquire(stripe);
    id old = *slot;
    RELAXED_STORE((_Atomic(id) *)slot, value);
    if (is_atomic) stripe_release(stripe);
    arc_release(old);
}

void objc_setProperty(id self, SEL _cmd, ptrdiff_t offset, id value, BOOL is_atomic, signed char copy) {
    (void)_cmd;
    set(self, offset, value, is_atomic,
        copy == COPY_MUTABLE ? COPY_MUTABLE
        : copy               ? COPY_IMMUTABLE
                             : COPY_NONE);
}

#define SETTER(name, is_atomic, copying)                                                                     \
    void name(id self, SEL _cmd, id value, ptrdiff_t offset) {                                               \
        (void)_cmd;                                                                                          \
        set(self, offset, value, is_atomic, copying);                                                        \
    }

SETTER(objc_setProperty_atomic, true, COPY_NONE)
SETTER(objc_setProperty_nonatomic, false, COPY_NONE)
SETTER(objc_setProperty_atomic_copy, true, COPY_IMMUTABLE)
SETTER(objc_setProperty_nonatomic_copy, false, COPY_IMMUTABLE)

// Either address may be the ivar's.
void objc_copyStruct(void *to, const void *from, ptrdiff_t size, BOOL is_atomic, BOOL has_objects) {
    (void)has_objects;
    if (is_atomic) {
        HOLD_SIDE_PAIR(SIDE_PROPERTIES, to, from);
        memmove(to, from, (size_t)size);
    } else {
        memmove(to, from, (size_t)size);
    }
}

// The copy is the user's code, so it has stripes of its own, which come before all others.
void objc_copyCppObjectAtomic(void *to, const void *from, void (*copy)(void *to, const void *from)) {
    HOLD_SIDE_PAIR(SIDE_CPP_PROPERTIES, to, from);
    copy(to, from);
}
