// What calling conventions need to know of a type, distilled from its encoding.
#pragma once

#include <ffi.h>
#include <selkie/encoding.h>

// What may lie in an eight-byte word of an aggregate; a union can put several in one.
enum { HOLDS_INTEGER = 1, HOLDS_FLOAT = 2, HOLDS_LONG_DOUBLE = 4 };

// No convention looks inside an aggregate larger than four long doubles.
enum { SHAPE_MAX_INSPECTED_SIZE = 64 };

typedef struct {
    char kind; // The encoding's letter.
    size_t size;
    size_t alignment;
    ffi_type *scalar; // NULL for an aggregate: a struct, union, complex number or 128-bit integer.
    // The rest describes an aggregate that is small enough to be inspected.
    ffi_type *only_float; // The floating type that all its members have, if there is one.
    unsigned char holds[SHAPE_MAX_INSPECTED_SIZE / 8];
} Shape;

// Returns false if the encoding does not say enough to pass a value of the type.
bool shape_of_type(const struct selkie_type *type, Shape *shape);
