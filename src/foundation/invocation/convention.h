// The seam between call plans and a processor's calling convention; see arch/.
//
// libffi places scalars correctly, but has no 128-bit integers and mishandles several kinds of struct.
// So a convention takes aggregates apart into scalars wherever they travel in registers, and hands
// libffi a struct only in the plain cases.
#pragma once

#include "foundation/invocation/call_plan.h"

// The type under which libffi is to see an aggregate result, which is not empty.
ffi_type *convention_aggregate_result(CallPlan *plan, Slot *slot);

// Adds the pieces of an aggregate argument, which is not empty. Returns false if it cannot be passed.
bool convention_add_aggregate(CallPlan *plan, Slot *slot);

// Adds a scalar argument.
void convention_add_scalar(CallPlan *plan, ffi_type *type, size_t offset);

// What conventions build with. An argument may add up to three pieces.
enum { MAX_PIECES_PER_ARGUMENT = 3 };

static inline Piece *add_piece(CallPlan *plan, ffi_type *type, size_t offset) {
    plan->piece_types[plan->piece_count] = type;
    plan->pieces[plan->piece_count] = (Piece){.offset = offset};
    return &plan->pieces[plan->piece_count++];
}

// Makes the slot's stand-in a struct of the given size with up to four members of one type.
static inline ffi_type *make_stand_in(Slot *slot, size_t size, ffi_type *member, size_t member_count) {
    for (size_t i = 0; i < member_count; i++) slot->stand_in_members[i] = member;
    slot->stand_in =
        (ffi_type){size, (unsigned short)slot->shape.alignment, FFI_TYPE_STRUCT, slot->stand_in_members};
    return &slot->stand_in;
}

static inline bool is_floating(const ffi_type *type) {
    return type == &ffi_type_float || type == &ffi_type_double || type == &ffi_type_longdouble;
}

static inline size_t word_count(const Shape *shape) { return (shape->size + 7) / 8; }
