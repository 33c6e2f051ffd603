// malloc, with one clear message in place of NULL.
#include "base/memory.h"

#include "base/compiler.h"
#include "base/diagnostics.h"
#include "base/sanitizer.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { CACHE_LINE = 64, HUGE_PAGE = 2 << 20 };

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

void *memory_allocate_lines(size_t size) {
    return or_fail(aligned_alloc(CACHE_LINE, ROUND_UP(size, CACHE_LINE)), size);
}

size_t memory_mapped_size(size_t size) { return size < HUGE_PAGE / 2 ? size : ROUND_UP(size, HUGE_PAGE); }

// The slack around the block is never touched, and so costs only addresses.
static void *map_huge_pages(size_t size) {
    char *region = mmap(NULL, size + HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    or_fail(region == MAP_FAILED ? NULL : region, size);
    char *block = region + -(uintptr_t)region % HUGE_PAGE;
    madvise(block, size, MADV_HUGEPAGE);
    leak_checker_scan(block, size);
    return block;
}

void *memory_allocate_mapped(size_t size) {
    bool is_huge = size > 0 && size % HUGE_PAGE == 0;
    char *block = is_huge ? map_huge_pages(size) : memory_resize(NULL, size);
    size_t page = (size_t)getpagesize(), lead = (uintptr_t)block % page;
    if (size >= 8 * page) madvise(block - lead, lead + size, MADV_POPULATE_WRITE); // only a hint
    return is_huge ? block : memset(block, 0, size);
}
