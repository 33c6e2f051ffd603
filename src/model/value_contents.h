// What calling conventions ask of a type: which kinds of scalar it holds, and where. The tracer and
// Foundation's invocations both build this in, so it rests on <selkie/encoding.h> alone.
#pragma once

#include <selkie/encoding.h>

// What may lie in an eight-byte word; a union can put several in one.
enum { HOLDS_INTEGER = 1, HOLDS_FLOAT = 2, HOLDS_LONG_DOUBLE = 4 };

// No convention puts more than four long doubles in registers. The contents of anything larger are all 0.
enum { LARGEST_IN_REGISTERS = 64 };

struct value_contents {
    size_t float_size; // if all its scalars are of one floating type, and otherwise 0
    unsigned char holds[LARGEST_IN_REGISTERS / 8];
};

// False if the encoding does not say how a value of the type is passed.
bool value_contents_of(const struct selkie_type *type, struct value_contents *contents);
