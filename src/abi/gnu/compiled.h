// What the compiled structures of both GNU ABIs have in common. Each flavour's compiled.h has the rest.
#pragma once

#include "model/cache.h"

// Any list may be NULL.
#define COMPILED_COUNT(list) ((list) ? (size_t)(list)->count : 0)

static inline struct compiled_class *compiled_class(Class cls) { return (struct compiled_class *)cls; }

// The core's cache and flags overlay a compiled class's name and version, which must have been saved.
static inline void class_start_unrealized(Class cls) {
    atomic_init(&cls->buckets, empty_cache);
    atomic_init(&cls->bucket_mask, 0);
    atomic_init(&cls->flags, 0);
}
