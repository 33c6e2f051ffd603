// The template of block trampolines, which each processor's trampolines.S fills.
//
// A trampoline is position-independent, and finds its block in the word TRAMPOLINE_DATA_DISTANCE below its
// first byte. It moves `self` to where `_cmd` was, puts the block in its place, and jumps to the block's
// code.
#pragma once

#define TRAMPOLINE_COUNT 800
#define TRAMPOLINE_SIZE 40
#define TRAMPOLINE_STRET_ENTRY 20        // for a result whose address comes first; only x86-64 has those
#define TRAMPOLINE_DATA_DISTANCE 0x20000 // holds the template's pages at any page size up to 64 KB
#define BLOCK_INVOKE_OFFSET 16

#ifndef __ASSEMBLER__
#include "base/compiler.h"

#include <stddef.h>

INTERNAL const char trampoline_template[TRAMPOLINE_COUNT * TRAMPOLINE_SIZE];

// Maps one more executable copy of a template, with zeroed, writable memory at the distance below it.
char *trampolines_map(const char *template, size_t size);
#endif
