// Where values travel in the System V x86-64 ABI (section 3.2.3), in the frame that macros.inc lays out.
// One of up to two words goes word by word in integer and SSE registers if all of it fits, and any other on
// the stack.
#include "dispatch/saved_call.h"

#include <string.h>

enum { INTEGER_REGISTERS = 6, VECTOR_REGISTERS = 8, VECTOR_SPACING = 64, RDX = 2, RAX = 6 };

// On the way out of a method, trace.S keeps the image of `fxsave` just below the vectors.
enum { X87_REGISTERS_BELOW_VECTORS = 512 - 32 };

const unsigned arch_last_selector_position = 2;

void **arch_integer_argument(struct saved_call call, unsigned position) { return call.frame - 1 - position; }

char *arch_stack_arguments(struct saved_call call) { return (char *)(call.frame + 2); }

const void *arch_result_address(struct saved_call call) { return *arch_integer_argument(call, 0); }

static size_t word_count(const struct value_shape *shape) { return ROUND_UP(shape->size, 8) / 8; }

static bool has_integer(const struct value_shape *shape, size_t word) {
    return shape->contents.holds[word] & HOLDS_INTEGER;
}

static bool suits_registers(const struct value_shape *shape) {
    bool has_long_double = shape->contents.holds[0] & HOLDS_LONG_DOUBLE;
    return shape->size <= 16 && (!has_long_double || (has_integer(shape, 0) && has_integer(shape, 1)));
}

// `integers` names the registers that integer words take, in order.
static const void *gather(struct value_reader *reader, const struct value_shape *shape,
                          const unsigned *integers) {
    for (size_t word = 0; word < word_count(shape); word++) {
        const void *from = has_integer(shape, word)
                               ? (char *)arch_integer_argument(reader->call, integers[reader->integers++])
                               : reader->call.vectors + (size_t)VECTOR_SPACING * reader->vectors++;
        memcpy(reader->gathered + 8 * word, from, 8);
    }
    return reader->gathered;
}

const void *arch_next_argument(struct value_reader *reader, const struct value_shape *shape) {
    size_t integers = (size_t)has_integer(shape, 0) + has_integer(shape, 1);
    if (suits_registers(shape) && reader->integers + integers <= INTEGER_REGISTERS &&
        reader->vectors + word_count(shape) - integers <= VECTOR_REGISTERS)
        return gather(reader, shape, (const unsigned[]){0, 1, 2, 3, 4, 5});
    size_t offset = ROUND_UP(reader->stack_bytes, shape->alignment > 8 ? shape->alignment : 8);
    reader->stack_bytes = offset + shape->size;
    return arch_stack_arguments(reader->call) + offset;
}

const void *arch_result(struct value_reader *reader, const struct value_shape *shape, const void *in_memory) {
    if (suits_registers(shape)) return gather(reader, shape, (const unsigned[]){RAX, RDX});
    bool is_in_memory = *arch_integer_argument(reader->call, RAX) == in_memory;
    if (shape->contents.float_size == sizeof(long double) &&
        (shape->size == sizeof(long double) || !is_in_memory))
        return reader->call.vectors - X87_REGISTERS_BELOW_VECTORS;
    return in_memory;
}
