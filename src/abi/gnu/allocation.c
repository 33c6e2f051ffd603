// The GNU runtimes' wrappers of malloc. Running out of memory is fatal, and every block may go to free().
#include "base/compiler.h"
#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>

EXPORTED void *objc_malloc(size_t size) { return memory_resize(NULL, size); }

EXPORTED void *objc_atomic_malloc(size_t size) { return memory_resize(NULL, size); }

EXPORTED void *objc_realloc(void *block, size_t size) { return memory_resize(block, size); }

// Where calloc fails, so does the second attempt, which reports it.
EXPORTED void *objc_calloc(size_t count, size_t size) {
    void *block = calloc(count, size);
    return block ? block : memory_allocate(size && count > SIZE_MAX / size ? SIZE_MAX : count * size);
}

EXPORTED void objc_free(void *block) { free(block); }
