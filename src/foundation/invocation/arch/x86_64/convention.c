// Aggregates in the System V x86-64 ABI (section 3.2.3). One of up to two words travels word by word
// in integer and SSE registers if all of it fits; any other is copied to the stack.
#include "foundation/invocation/convention.h"
#include <objc/message.h>

enum { INTEGER_REGISTERS = 6, FLOAT_REGISTERS = 8 };

// The scalar that a word travels as, or NULL if the word forces its aggregate into memory.
static ffi_type *word_type(const Shape *shape, size_t word) {
    if (shape->contents.holds[word] & HOLDS_INTEGER) return &ffi_type_uint64;
    return shape->contents.holds[word] & HOLDS_LONG_DOUBLE ? NULL : &ffi_type_double;
}

static bool suits_registers(const Shape *shape) {
    return shape->size <= 16 && word_type(shape, 0) && word_type(shape, 1);
}

ffi_type *convention_aggregate_result(CallPlan *plan, Slot *slot) {
    const Shape *shape = &slot->shape;
    if (shape->contents.float_size == sizeof(long double)) {
        if (shape->size == sizeof(long double)) return &ffi_type_longdouble;
        if (shape->kind == 'j') return &ffi_type_complex_longdouble;
    }
    if (!suits_registers(shape)) {
        plan->has_special_return = true;
        plan->messenger = (IMP)objc_msgSend_stret;
        plan->integer_registers++;
        // libffi only passes the address on, so any struct too large for registers will do.
        return make_stand_in(slot, 32, &ffi_type_uint64, 4);
    }
    if (word_count(shape) == 1) return word_type(shape, 0);
    make_stand_in(slot, 16, word_type(shape, 0), 2);
    slot->stand_in_members[1] = word_type(shape, 1);
    return &slot->stand_in;
}

void convention_add_scalar(CallPlan *plan, ffi_type *type, size_t offset) {
    add_piece(plan, type, offset);
    if (!is_floating(type))
        plan->integer_registers++;
    else if (type != &ffi_type_longdouble)
        plan->float_registers++;
}

static bool fits_free_registers(const CallPlan *plan, const Shape *shape) {
    size_t integers = 0;
    for (size_t word = 0; word < word_count(shape); word++) integers += !is_floating(word_type(shape, word));
    size_t floats = word_count(shape) - integers;
    return (integers == 0 || plan->integer_registers + integers <= INTEGER_REGISTERS) &&
           (floats == 0 || plan->float_registers + floats <= FLOAT_REGISTERS);
}

bool convention_add_aggregate(CallPlan *plan, Slot *slot) {
    const Shape *shape = &slot->shape;
    if (suits_registers(shape) && fits_free_registers(plan, shape)) {
        for (size_t word = 0; word < word_count(shape); word++)
            convention_add_scalar(plan, word_type(shape, word), slot->offset + 8 * word);
        return true;
    }
    // Versions of clang disagree about where an __int128 goes once the registers have run out.
    if (shape->kind == 't' || shape->kind == 'T') return false;
    // A long double member sends a struct of any size to the stack.
    add_piece(plan, make_stand_in(slot, shape->size, &ffi_type_longdouble, 1), slot->offset);
    return true;
}
