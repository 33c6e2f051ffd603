// The calling thread's stack, as return addresses, innermost first.
#pragma once

#include <stdbool.h>
#include <stdio.h>

// Leaves out the frames of the runtime's own library, wherever they are. Returns how many were stored.
size_t stack_capture(const void **frames, size_t capacity);

// The innermost call from outside the runtime's library, or NULL.
const void *stack_caller(void);

// Writes one line a frame, as far as main. No lock may be held: see symbols.h.
void stack_print(FILE *out, const char *indent, const void *const *frames, size_t count);
