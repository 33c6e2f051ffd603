// Aggregates in the AArch64 procedure call standard (section 6.8). One of up to four equal floating
// members travels in vector registers, any other of up to two words in general registers, and the
// rest as the address of a copy. Results in memory use x8, so no messenger is special.
#include "foundation/invocation/convention.h"

enum { INTEGER_REGISTERS = 8, MAX_HOMOGENEOUS_MEMBERS = 4 };

static ffi_type *floating_type(size_t size) {
    if (size == sizeof(float)) return &ffi_type_float;
    return size == sizeof(double) ? &ffi_type_double : &ffi_type_longdouble;
}

static ffi_type *homogeneous_stand_in(Slot *slot) {
    const Shape *shape = &slot->shape;
    size_t float_size = shape->contents.float_size, members = float_size ? shape->size / float_size : 0;
    if (members == 0 || members > MAX_HOMOGENEOUS_MEMBERS) return NULL;
    return make_stand_in(slot, shape->size, floating_type(float_size), members);
}

static ffi_type *integer_stand_in(Slot *slot) {
    return make_stand_in(slot, 8 * word_count(&slot->shape), &ffi_type_uint64, 1);
}

ffi_type *convention_aggregate_result(CallPlan *plan, Slot *slot) {
    (void)plan;
    ffi_type *homogeneous = homogeneous_stand_in(slot);
    return homogeneous ? homogeneous : integer_stand_in(slot);
}

void convention_add_scalar(CallPlan *plan, ffi_type *type, size_t offset) {
    add_piece(plan, type, offset);
    if (is_floating(type))
        plan->float_registers++;
    else
        plan->integer_registers++;
}

bool convention_add_aggregate(CallPlan *plan, Slot *slot) {
    const Shape *shape = &slot->shape;
    ffi_type *homogeneous = homogeneous_stand_in(slot);
    if (homogeneous) {
        add_piece(plan, homogeneous, slot->offset);
    } else if (shape->size > 16) {
        add_piece(plan, &ffi_type_pointer, slot->offset)->copied_size = shape->size;
        plan->integer_registers++;
    } else {
        // A value aligned to 16 starts at an even register. The filler lies where the value then goes.
        if (shape->alignment == 16 && plan->integer_registers % 2 &&
            plan->integer_registers < INTEGER_REGISTERS)
            convention_add_scalar(plan, &ffi_type_uint64, slot->offset);
        add_piece(plan, integer_stand_in(slot), slot->offset);
        plan->integer_registers += word_count(shape);
    }
    return true;
}
