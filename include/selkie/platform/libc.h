// What Apple's <limits.h>, <pthread.h>, <stdlib.h> and <string.h> have and glibc's lack. Those headers are
// left as they are, and Foundation brings this one in.
#pragma once

#include "cdefs.h"
#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#ifndef SIZE_T_MAX
#define SIZE_T_MAX SIZE_MAX
#endif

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

// Each returns the length of the string that it tried to make. glibc has declared them since 2.38.
#if !__GLIBC_PREREQ(2, 38)
SELKIE_PLATFORM_EXPORT size_t strlcpy(char *destination, const char *source, size_t size);
SELKIE_PLATFORM_EXPORT size_t strlcat(char *destination, const char *source, size_t size);
#endif
