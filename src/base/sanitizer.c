// Detects a checking allocator.
#include "base/sanitizer.h"

#include "base/memory.h"

#include <malloc.h>
#include <stdlib.h>

// Checkers report a block's exact size so as to catch overruns; real allocators round it up.
bool checker_is_watching(void) {
    void *block = memory_allocate(1);
    bool exact = malloc_usable_size(block) == 1;
    free(block);
    return exact;
}
