// A call's registers, as the assembly saves them on the way into a method or out of it, and finding the
// values among them. Each processor's convention.c knows where they lie.
#pragma once

#include "abi.h"
#include "model/value_contents.h"

#include <selkie/encoding.h>

struct saved_call {
    void **frame;  // a frame pointer: the caller's, and then the return address
    char *vectors; // the floating-point registers
};

static inline void *saved_return_address(struct saved_call call) { return call.frame[1]; }

// Which integer argument is the selector: 1, or 2 if the address of the result comes before the receiver.
// Gives 0 if the caller passed no selector with this key.
unsigned saved_selector_position(struct saved_call call, selector_key key);

// What conventions need to know of a type, with its structs, unions and arrays taken apart.
struct value_shape {
    size_t size, alignment;
    struct value_contents contents;
};

// False if the encoding does not say how a value is passed.
bool value_shape_of(const struct selkie_type *type, struct value_shape *shape);

// Reads one value after another. A value that came in registers is put together in `gathered`.
struct value_reader {
    struct saved_call call;
    unsigned integers, vectors; // how many registers are used up
    size_t stack_bytes;
    _Alignas(16) char gathered[LARGEST_IN_REGISTERS];
};

// The processor's part.

INTERNAL const unsigned arch_last_selector_position;

void **arch_integer_argument(struct saved_call call, unsigned position);

// The caller's stack pointer, where the arguments that no register holds begin.
char *arch_stack_arguments(struct saved_call call);

// Where the result goes if it is returned through memory. Asked on the way in.
const void *arch_result_address(struct saved_call call);

// Each gives the address of the value's bytes.
const void *arch_next_argument(struct value_reader *reader, const struct value_shape *shape);
const void *arch_result(struct value_reader *reader, const struct value_shape *shape, const void *in_memory);
