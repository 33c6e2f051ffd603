// What calling conventions need to know of a type, distilled from its encoding.
#pragma once

#include "model/value_contents.h"

#include <ffi.h>

typedef struct {
    char kind; // The encoding's letter.
    size_t size;
    size_t alignment;
    ffi_type *scalar; // NULL for an aggregate: a struct, union, complex number or 128-bit integer.
    struct value_contents contents;
} Shape;

// Returns false if the encoding does not say enough to pass a value of the type.
bool shape_of_type(const struct selkie_type *type, Shape *shape);
