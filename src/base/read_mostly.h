// Memory for what every thread reads on its fast paths: classes, method caches and Methods. From malloc it
// would share cache lines with objects, and one thread's stores to those would slow the others' sends.
//
// Both functions need runtime_lock. A small block that is freed is kept for the next of its size.
#pragma once

#include <stddef.h>

void *read_mostly_allocate(size_t size) __attribute__((malloc, returns_nonnull)); // zeroed
void read_mostly_free(void *block);
