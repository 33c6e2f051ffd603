// The functions that Apple's <stdlib.h>, <string.h> and <pthread.h> have and glibc's lack. Those headers
// are left as they are, and Foundation brings this one in.
#pragma once

#include "cdefs.h"
#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// Like realloc, but frees the block if it fails.
SELKIE_PLATFORM_EXPORT void *reallocf(void *block, size_t size);

#ifdef __BLOCKS__
SELKIE_PLATFORM_EXPORT void qsort_b(void *base, size_t count, size_t width,
                                    int (^compare)(const void *, const void *));
SELKIE_PLATFORM_EXPORT void *bsearch_b(const void *key, const void *base, size_t count, size_t width,
                                       int (^compare)(const void *key, const void *member));
#endif

// 1 on the thread that the process began with, and 0 on the others.
SELKIE_PLATFORM_EXPORT int pthread_main_np(void);

// glibc has had these two since 2.38. Each returns the length of the string that it tried to make.
#if !__GLIBC_PREREQ(2, 38)
static __inline__ size_t strlcpy(char *destination, const char *source, size_t size) {
    size_t length = strlen(source);
    if (size == 0) return length;
    size_t copied = length < size ? length : size - 1;
    memcpy(destination, source, copied);
    destination[copied] = '\0';
    return length;
}

static __inline__ size_t strlcat(char *destination, const char *source, size_t size) {
    const char *end = (const char *)memchr(destination, '\0', size);
    size_t used = end ? (size_t)(end - destination) : size;
    return used + strlcpy(destination + used, source, size - used);
}
#endif
