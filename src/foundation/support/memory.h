// Allocation that never returns NULL. A large request that fails raises NSMallocException; when
// even a small one fails there is no memory to raise with, and the process ends with a message.
#pragma once

#include <objc/runtime.h>
#include <stddef.h>
#include <stdlib.h>

_Noreturn void memory_exhausted(size_t size) __attribute__((cold));

void *checked_malloc(size_t size) __attribute__((malloc, returns_nonnull));
void *checked_calloc(size_t count, size_t size) __attribute__((malloc, returns_nonnull));
void *checked_realloc(void *block, size_t size) __attribute__((returns_nonnull));

static inline id checked_instance(Class cls, size_t extra_bytes) {
    id object = class_createInstance(cls, extra_bytes);
    if (!object) memory_exhausted(class_getInstanceSize(cls) + extra_bytes);
    return object;
}

// Zeroed memory that lives until the current autorelease pool is drained.
void *autoreleased_bytes(size_t size);

static inline void free_at_scope_exit(void *variable) {
    if (*(void **)variable) free(*(void **)variable);
}

// Marks a pointer variable whose block is freed when its scope ends, by an exception too.
#define SCOPED __attribute__((cleanup(free_at_scope_exit)))
