// malloc, with one clear message in place of NULL.
#include "base/memory.h"

#include "base/compiler.h"
#include "base/diagnostics.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { HUGE_PAGE = 2 << 20 };

static void *or_fail(void *block, size_t size) {
    if (!block)
        fatal("out of memory: the runtime could not allocate %zu bytes; look for a leak, or raise the "
              "process's memory limit",
              size);
    return block;
}

// Inlined, it would let the compiler turn memory_allocate back into calloc.
__attribute__((noinline)) void *memory_resize(void *block, size_t size) {
    return or_fail(realloc(block, size ? size : 1), size);
}

// Not calloc, which in glibc bypasses the per-thread cache and costs four times as much.
void *memory_allocate(size_t size) { return memset(memory_resize(NULL, size), 0, size); }

char *memory_copy_string(const char *text) {
    size_t size = strlen(text) + 1;
    return memcpy(memory_resize(NULL, size), text, size);
}

size_t memory_mapped_size(size_t size) { return size < HUGE_PAGE / 2 ? size : ROUND_UP(size, HUGE_PAGE); }

void *memory_allocate_mapped(size_t size) {
    bool is_huge = size > 0 && size % HUGE_PAGE == 0;
    char *block = is_huge ? or_fail(aligned_alloc(HUGE_PAGE, size), size) : memory_resize(NULL, size);
    if (is_huge) madvise(block, size, MADV_HUGEPAGE);
    size_t page = (size_t)getpagesize(), lead = (uintptr_t)block % page;
    if (size >= 8 * page) madvise(block - lead, lead + size, MADV_POPULATE_WRITE); // only a hint
    return memset(block, 0, size);
}
