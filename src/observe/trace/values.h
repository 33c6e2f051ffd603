// Writing a value of an encoded type, much as it would be written in a program.
#pragma once

#include <selkie/encoding.h>
#include <stdio.h>

// All of `bytes` must be readable, at any alignment. What they point to need not be.
void value_print(FILE *out, const struct selkie_type *type, const void *bytes);
