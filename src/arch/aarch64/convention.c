// Where values travel in the AArch64 procedure call standard (section 6.8), in the frame that macros.inc lays
// out. Up to four equal floating members go in vector registers, any other value of up to two words in
// general registers, and the rest as the address of a copy.
#include "dispatch/saved_call.h"

#include <string.h>

enum { REGISTERS = 8, VECTOR_SPACING = 16, MOST_FLOATING_MEMBERS = 4, X8 = 8 };

const unsigned arch_last_selector_position = 1;

void **arch_integer_argument(struct saved_call call, unsigned position) { return call.frame + 2 + position; }

char *arch_stack_arguments(struct saved_call call) {
    return call.vectors + (size_t)REGISTERS * VECTOR_SPACING;
}

const void *arch_result_address(struct saved_call call) { return *arch_integer_argument(call, X8); }

static size_t floating_members(const struct value_shape *shape) {
    size_t members = shape->contents.float_size ? shape->size / shape->contents.float_size : 0;
    return members <= MOST_FLOATING_MEMBERS ? members : 0;
}

static const void *next_on_stack(struct value_reader *reader, size_t size, size_t alignment) {
    size_t offset = ROUND_UP(reader->stack_bytes, alignment > 8 ? 16 : 8);
    reader->stack_bytes = offset + size;
    return arch_stack_arguments(reader->call) + offset;
}

// In both kinds of register, a value that does not fit uses up those that are left.
static const void *next_floating(struct value_reader *reader, const struct value_shape *shape) {
    size_t first = reader->vectors, members = floating_members(shape);
    reader->vectors += members;
    if (reader->vectors > REGISTERS) return next_on_stack(reader, shape->size, shape->alignment);
    for (size_t i = 0; i < members; i++)
        memcpy(reader->gathered + i * shape->contents.float_size,
               reader->call.vectors + (first + i) * VECTOR_SPACING, shape->contents.float_size);
    return reader->gathered;
}

static const void *next_integer(struct value_reader *reader, size_t size, size_t alignment) {
    unsigned first = alignment > 8 ? ROUND_UP(reader->integers, 2) : reader->integers;
    reader->integers = first + ROUND_UP(size, 8) / 8;
    if (reader->integers > REGISTERS) return next_on_stack(reader, size, alignment);
    return arch_integer_argument(reader->call, first);
}

const void *arch_next_argument(struct value_reader *reader, const struct value_shape *shape) {
    if (floating_members(shape)) return next_floating(reader, shape);
    if (shape->size <= 16) return next_integer(reader, shape->size, shape->alignment);
    return *(const void *const *)next_integer(reader, sizeof(void *), sizeof(void *));
}

const void *arch_result(struct value_reader *reader, const struct value_shape *shape, const void *in_memory) {
    return floating_members(shape) || shape->size <= 16 ? arch_next_argument(reader, shape) : in_memory;
}
