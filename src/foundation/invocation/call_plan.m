// Lays out frames, and moves values between a frame and a call: through libffi in general, and by a
// plain C call when everything fits the registers that all supported processors have.
#include "foundation/invocation/convention.h"
#include "foundation/support/intern_table.h"
#include <objc/message.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { COMMON_INTEGER_REGISTERS = 6, COMMON_FLOAT_REGISTERS = 8 };

static size_t slot_size(size_t size) {
    return (size + CALL_SLOT_ALIGNMENT - 1) & -(size_t)CALL_SLOT_ALIGNMENT;
}

static bool is_single_register(const ffi_type *type) {
    return type->type != FFI_TYPE_STRUCT && type->size <= sizeof(uint64_t);
}

static bool needs_only_registers(const CallPlan *plan) {
    for (unsigned i = 0; i < plan->piece_count; i++)
        if (!is_single_register(plan->piece_types[i]) || plan->pieces[i].copied_size) return false;
    return is_single_register(plan->cif.rtype) && plan->integer_registers <= COMMON_INTEGER_REGISTERS &&
           plan->float_registers <= COMMON_FLOAT_REGISTERS;
}

static ffi_type *result_type(CallPlan *plan, Slot *slot) {
    // Catch-all forwarders answer "v@:" to every selector, and their senders count on getting nil.
    if (slot->shape.size == 0) return &ffi_type_uint64;
    ffi_type *scalar = slot->shape.scalar;
    if (!scalar) return convention_aggregate_result(plan, slot);
    if (is_floating(scalar) || !is_single_register(scalar) || scalar->type == FFI_TYPE_COMPLEX) return scalar;
    plan->integer_result = scalar;
    return &ffi_type_uint64;
}

static bool add_argument(CallPlan *plan, Slot *slot) {
    ffi_type *scalar = slot->shape.scalar;
    if (scalar == &ffi_type_void) return false;
    if (!scalar) return slot->shape.size == 0 || convention_add_aggregate(plan, slot);
    convention_add_scalar(plan, scalar, slot->offset);
    return true;
}

size_t call_plan_prepare(CallPlan *plan, Slot *slots, size_t count) {
    *plan = (CallPlan){
        .pieces = intern_allocate(count * MAX_PIECES_PER_ARGUMENT * sizeof(Piece)),
        .piece_types = intern_allocate(count * MAX_PIECES_PER_ARGUMENT * sizeof(ffi_type *)),
        .result_size = slots[0].shape.size,
        .messenger = (IMP)objc_msgSend,
    };
    ffi_type *result = result_type(plan, &slots[0]);
    for (size_t i = 0; i < count; i++) {
        if (i > CALL_MAX_ARGUMENTS || slots[i].shape.size > CALL_MAX_FRAME_SIZE - plan->frame_size) return i;
        slots[i].offset = plan->frame_size;
        plan->frame_size += slot_size(slots[i].shape.size);
        if (i > 0 && !add_argument(plan, &slots[i])) return i;
    }
    if (ffi_prep_cif(&plan->cif, FFI_DEFAULT_ABI, plan->piece_count, result, plan->piece_types) != FFI_OK)
        return 0;
    plan->needs_only_registers = needs_only_registers(plan);
    return count;
}

void call_plan_destroy(CallPlan *plan) {
    free(plan->pieces);
    free((void *)plan->piece_types);
}

// A register's worth of a slot. Zero padding has already widened what is unsigned.
static uint64_t widened(const ffi_type *type, const void *slot) {
    switch (type->type) {
    case FFI_TYPE_SINT8: return (uint64_t) * (const int8_t *)slot;
    case FFI_TYPE_SINT16: return (uint64_t) * (const int16_t *)slot;
    case FFI_TYPE_SINT32: return (uint64_t) * (const int32_t *)slot;
    default: return *(const uint64_t *)slot;
    }
}

// Most values are one word, for which a call of memcpy would cost more than the copy.
static void copy_value(void *to, const void *from, size_t size) {
    if (size == sizeof(uint64_t))
        memcpy(to, from, sizeof(uint64_t));
    else
        memcpy(to, from, size);
}

static size_t stored_result_size(const CallPlan *plan) {
    return plan->integer_result ? sizeof(uint64_t) : plan->result_size;
}

void call_plan_set_result(const CallPlan *plan, char *frame, const void *value) {
    memset(frame, 0, stored_result_size(plan));
    if (value) memcpy(frame, value, plan->result_size);
    if (plan->integer_result) *(uint64_t *)frame = widened(plan->integer_result, frame);
}

// The callee ignores the registers that it has no parameter for. A float is the low half of a double's
// register, and the variadic prototype tells a variadic callee that those registers are in use.
__attribute__((no_sanitize("function"))) static void call_in_registers(const CallPlan *plan, IMP function,
                                                                       char *frame) {
    uint64_t x[COMMON_INTEGER_REGISTERS] = {0}, *next_integer = x;
    double d[COMMON_FLOAT_REGISTERS] = {0}, *next_float = d;
    for (unsigned i = 0; i < plan->piece_count; i++) {
        const char *value = frame + plan->pieces[i].offset;
        if (is_floating(plan->piece_types[i]))
            memcpy(next_float++, value, sizeof(double));
        else
            *next_integer++ = widened(plan->piece_types[i], value);
    }
#define CALL_RETURNING(Type)                                                                                 \
    ((Type(*)(uint64_t, ...))(void (*)(void))function)(x[0], x[1], x[2], x[3], x[4], x[5], d[0], d[1], d[2], \
                                                       d[3], d[4], d[5], d[6], d[7])
    union {
        uint64_t integer;
        double floating;
    } result;
    if (is_floating(plan->cif.rtype))
        result.floating = CALL_RETURNING(double);
    else
        result.integer = CALL_RETURNING(uint64_t);
    if (plan->result_size) copy_value(frame, &result, stored_result_size(plan));
}

static void call_through_libffi(CallPlan *plan, IMP function, char *frame) {
    // The callee may write to the arguments that it gets by address, and the frame can be used again.
    _Alignas(CALL_SLOT_ALIGNMENT) char copy[plan->frame_size + CALL_SLOT_ALIGNMENT];
    memcpy(copy, frame, plan->frame_size);
    void *values[plan->piece_count + 1], *addresses[plan->piece_count + 1];
    for (unsigned i = 0; i < plan->piece_count; i++) {
        addresses[i] = copy + plan->pieces[i].offset;
        values[i] = plan->pieces[i].copied_size ? (void *)&addresses[i] : addresses[i];
    }
    ffi_call(&plan->cif, (void (*)(void))function, copy, values);
    copy_value(frame, copy, stored_result_size(plan));
}

void call_plan_call(CallPlan *plan, IMP function, char *frame) {
    if (plan->needs_only_registers)
        call_in_registers(plan, function, frame);
    else
        call_through_libffi(plan, function, frame);
}

void call_plan_receive(const CallPlan *plan, void *const *received, char *frame) {
    for (unsigned i = 0; i < plan->piece_count; i++) {
        const Piece *piece = &plan->pieces[i];
        if (piece->copied_size)
            memcpy(frame + piece->offset, *(void **)received[i], piece->copied_size);
        else
            copy_value(frame + piece->offset, received[i], plan->piece_types[i]->size);
    }
}

void call_plan_reply(const CallPlan *plan, const char *frame, void *result) {
    if (plan->result_size == 0)
        *(ffi_arg *)result = 0;
    else if (is_single_register(plan->cif.rtype))
        memcpy(result, frame, sizeof(ffi_arg));
    else
        memcpy(result, frame, plan->result_size);
}
