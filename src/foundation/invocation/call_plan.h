// How to make and to receive the calls of one signature.
//
// The result and the arguments live in a frame, each in its own slot: aligned to 16 bytes, padded
// with zeros to a multiple of that, the result first. A plan is immutable once it is prepared.
#pragma once

#include "foundation/invocation/shape.h"
#include <objc/objc.h>

enum { CALL_MAX_ARGUMENTS = 1024, CALL_MAX_FRAME_SIZE = 1 << 20, CALL_SLOT_ALIGNMENT = 16 };

typedef struct {
    Shape shape;
    size_t offset;
    ffi_type stand_in; // For the convention's use: a struct that libffi treats as it should this value.
    ffi_type *stand_in_members[5];
} Slot;

// One of the arguments that libffi sees: a slot, a word of a slot, or the address of a copy of a slot.
typedef struct {
    size_t offset;
    size_t copied_size; // Not zero if what travels is an address.
} Piece;

typedef struct {
    ffi_cif cif;
    Piece *pieces;
    ffi_type **piece_types;
    unsigned piece_count;
    unsigned integer_registers, float_registers; // Those taken so far.
    size_t frame_size;
    size_t result_size;
    // Not NULL for an integer, whose whole register is kept: a forwarder may pass on a pointer as a BOOL.
    const ffi_type *integer_result;
    IMP messenger;             // The objc_msgSend for this kind of result.
    bool has_special_return;   // The result's address displaces the receiver from its register.
    bool needs_only_registers; // For its arguments, and just one for its result.
} CallPlan;

// Plans calls whose result is slots[0] and whose arguments are the other slots, given their shapes.
// Returns the index of the first slot that cannot be passed, or `count` on success.
size_t call_plan_prepare(CallPlan *plan, Slot *slots, size_t count);
void call_plan_destroy(CallPlan *plan);

// Calls `function` with the frame's arguments, and stores its result in the frame.
void call_plan_call(CallPlan *plan, IMP function, char *frame);

// Stores a result in the frame as a call would have; NULL stands for zero.
void call_plan_set_result(const CallPlan *plan, char *frame, const void *value);

// For a libffi closure: copies the arguments that it received into a frame, and the frame's result out.
void call_plan_receive(const CallPlan *plan, void *const *received, char *frame);
void call_plan_reply(const CallPlan *plan, const char *frame, void *result);
