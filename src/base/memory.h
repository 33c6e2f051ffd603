// Allocation for the runtime's own records, where there is no way to report failure: running out is fatal.
// A block is released with free(), unless it is said to be permanent.
#pragma once

#include <stddef.h>

void *memory_allocate(size_t size) __attribute__((malloc, returns_nonnull)); // zeroed
void *memory_resize(void *block, size_t size) __attribute__((returns_nonnull));
char *memory_copy_string(const char *text) __attribute__((malloc, returns_nonnull));

// Whole cache lines, which no other block shares.
void *memory_allocate_lines(size_t size) __attribute__((malloc, returns_nonnull));

// For a large, permanent block that is about to be filled: its pages are mapped by one call, not a fault
// each.
void *memory_allocate_mapped(size_t size) __attribute__((malloc, returns_nonnull)); // zeroed

// A size for that function which is no smaller, and cheaper to map: whole huge pages, for a block near that
// big.
size_t memory_mapped_size(size_t size);
