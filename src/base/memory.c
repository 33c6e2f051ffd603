// malloc, with one clear message in place of NULL.
#include "base/memory.h"

#include "base/diagnostics.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

// Inlined, it would let the compiler turn memory_allocate back into calloc.
__attribute__((noinline)) void *memory_resize(void *block, size_t size) {
    void *resized = realloc(block, size ? size : 1);
    if (!resized)
        fatal("out of memory: the runtime could not allocate %zu bytes; look for a leak, or raise the "
              "process's memory limit",
              size);
    return resized;
}

// Not calloc, which in glibc bypasses the per-thread cache and costs four times as much.
void *memory_allocate(size_t size) { return memset(memory_resize(NULL, size), 0, size); }

char *memory_copy_string(const char *text) {
    size_t size = strlen(text) + 1;
    return memcpy(memory_resize(NULL, size), text, size);
}

void *memory_allocate_mapped(size_t size) {
    char *block = memory_resize(NULL, size);
    size_t page = (size_t)getpagesize(), lead = (uintptr_t)block % page;
    if (size >= 8 * page) madvise(block - lead, lead + size, MADV_POPULATE_WRITE); // only a hint
    return memset(block, 0, size);
}
