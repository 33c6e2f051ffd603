// A seeded generator, so that every runtime is given the same "random" work.
#ifndef BENCH_RANDOM_H
#define BENCH_RANDOM_H

#include <stdint.h>

// Knuth's 64-bit linear congruential generator, of which only the high bits are any good.
static inline long random_below(uint64_t *state, long limit) {
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (long)(*state >> 33) % limit;
}

#endif
