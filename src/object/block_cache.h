// A small per-thread cache of malloc blocks, in front of the allocator. Any block may go to free() instead.
//
// Bin n holds blocks with at least 16n + 8 usable bytes, which are glibc's own sizes. Bin 0 means "not
// cached": too large, or a checker or tool is watching and must see each block's exact size and its death.
// A cached block's first two words are left alone, so a freed object still looks like a dying one.
#pragma once

#include "base/compiler.h"
#include "model/observer.h"

#include <stddef.h>
#include <stdlib.h>

enum { BLOCK_BINS = 17 };

struct cached_block {
    void *untouched[2];
    struct cached_block *next;
};

struct block_bin {
    struct cached_block *first;
    size_t room;
};

INTERNAL PER_THREAD struct block_bin *block_bins; // NULL until the thread first frees a block
INTERNAL size_t block_cache_largest;              // 0 when the cache is off

FAST_PATH size_t block_bin_size(size_t bin) { return 16 * bin + 8; }

FAST_PATH size_t block_bin_for(size_t size) {
    if (size > block_cache_largest) return 0;
    return size <= block_bin_size(1) ? 1 : (size + 7) / 16;
}

// A cached block, or NULL.
FAST_PATH void *block_bin_take(size_t bin) {
    struct block_bin *bins = block_bins;
    if (unlikely(!bins || !bins[bin].first)) return NULL;
    struct cached_block *block = bins[bin].first;
    bins[bin].first = block->next;
    bins[bin].room++;
    return block;
}

void block_bin_give_slowly(void *block, size_t bin);

FAST_PATH void block_bin_give(void *block, size_t bin) {
    struct block_bin *bins = block_bins;
    if (unlikely(!bins || !bins[bin].room)) {
        block_bin_give_slowly(block, bin);
        return;
    }
    ((struct cached_block *)block)->next = bins[bin].first;
    bins[bin].first = block;
    bins[bin].room--;
}

void *block_allocate_uncached(size_t size, enum allocation kind);

// Uninitialised memory, or NULL.
FAST_PATH void *block_cache_allocate(size_t size, enum allocation kind) {
    size_t bin = block_bin_for(size);
    void *block = block_bin_take(bin);
    if (likely(block)) return block;
    return bin ? malloc(block_bin_size(bin)) : block_allocate_uncached(size, kind);
}

// `size` is what block_cache_allocate was asked for.
FAST_PATH void block_cache_free(void *block, size_t size) { block_bin_give(block, block_bin_for(size)); }

// For any malloc block, at the cost of asking its size.
void block_cache_free_any(void *block);

void block_cache_start(void);
