// What a memory or race checker must be told when the program is instrumented and the runtime is not.
#pragma once

#include "base/compiler.h"

#include <stdbool.h>
#include <stddef.h>

void __tsan_acquire(void *address) __attribute__((weak, visibility("default")));
void __tsan_release(void *address) __attribute__((weak, visibility("default")));

// All before a race_release happens before all after a later race_acquire of the same address.
static inline void race_acquire(const volatile void *address) {
    if (unlikely(__tsan_acquire)) __tsan_acquire((void *)address);
}

static inline void race_release(const volatile void *address) {
    if (unlikely(__tsan_release)) __tsan_release((void *)address);
}

void __lsan_register_root_region(const void *start, size_t size) __attribute__((weak, visibility("default")));

// LeakSanitizer does not look for pointers in memory from mmap unless it is told to.
static inline void leak_checker_scan(const void *start, size_t size) {
    if (__lsan_register_root_region) __lsan_register_root_region(start, size);
}

void __lsan_ignore_object(const void *block) __attribute__((weak, visibility("default")));

// For a block that is meant never to be freed, though nothing may point to it.
static inline void leak_checker_ignore(const void *block) {
    if (__lsan_ignore_object) __lsan_ignore_object(block);
}

// True under a sanitizer or valgrind, which must see every block freed and every lock taken.
bool checker_is_watching(void);
