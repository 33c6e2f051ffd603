// Trails: call stacks that are kept. Equal ones share their memory, so a million objects from one line cost
// one trail.
#pragma once

#include <stdint.h>
#include <stdio.h>

enum { DEEPEST_TRAIL = 32 };

struct trail {
    size_t count, users;
    const void *frames[]; // return addresses, innermost first
};

// A stack that has just been walked, which needs no lock.
struct walked_stack {
    size_t count;
    const void *frames[DEEPEST_TRAIL];
};

// These two need census_lock.
struct trail *trail_keep(const struct walked_stack *stack);
void trail_drop(struct trail *trail); // NULL is ignored

// Folds a word into a hash, which starts as 0.
static inline uintptr_t hash_with(uintptr_t hash, uintptr_t word) {
    hash = (hash + word + 1) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 29;
}
