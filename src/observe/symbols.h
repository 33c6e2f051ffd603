// Naming the function, file and line of an address in this process, through libdw.
//
// That library is loaded at the first question, which takes the dynamic loader's lock: so no lock of the
// runtime's may be held. Answers are remembered, and never freed.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

struct place {
    const char *function; // NULL without a symbol. C++ is demangled, and a method reads -[Class selector].
    const char *file;     // NULL without debugging information
    int line;
    const char *image; // the executable or library, or NULL if the address is in none
    uintptr_t offset;  // in that image
};

const struct place *place_of(const void *code);

// The call that will return to `return_address`.
static inline const struct place *place_of_call(const void *return_address) {
    return place_of((const char *)return_address - 1);
}

// The C library or the dynamic loader.
bool place_is_in_libc(const struct place *place);

// Foundation's and the runtime's own doings are not the program's.
bool is_system_image(const char *image);

// Writes "function (file.m:12)", or as much of that as is known, with "image+0x1a2b" for the rest.
void place_print(FILE *out, const struct place *place);
