// Setting up and draining a thread's block cache. A thread holds at most BLOCKS_PER_BIN blocks of each size.
#include "object/block_cache.h"

#include "base/sanitizer.h"
#include "base/thread.h"

#include <malloc.h>

enum { BLOCKS_PER_BIN = 256 };

PER_THREAD struct block_bin *block_bins;
size_t block_cache_largest;
static exit_hook drain_hook;

static void drain(void *unused) {
    (void)unused;
    for (size_t bin = 1; bin < BLOCK_BINS; bin++)
        for (void *block; (block = block_bin_take(bin));) free(block);
    free(block_bins);
    block_bins = NULL;
}

void *block_allocate_uncached(size_t size, enum allocation kind) {
    if (!IS_OBSERVED(did_allocate)) return malloc(size);
    void *block = malloc(size);
    if (block) observer.did_allocate(block, size, kind);
    return block;
}

void block_bin_give_slowly(void *block, size_t bin) {
    if (bin == 0 && IS_OBSERVED(deallocate)) {
        observer.deallocate(block);
        return;
    }
    free(block);
    if (block_bins || bin == 0) return;
    block_bins = calloc(BLOCK_BINS, sizeof *block_bins);
    if (!block_bins) return;
    for (size_t i = 1; i < BLOCK_BINS; i++) block_bins[i].room = BLOCKS_PER_BIN;
    exit_hook_arm(drain_hook);
}

void block_cache_free_any(void *block) {
    size_t usable = malloc_usable_size(block);
    bool cacheable = usable >= block_bin_size(1) && usable <= block_cache_largest;
    block_bin_give(block, cacheable ? (usable - 8) / 16 : 0);
}

void block_cache_start(void) {
    drain_hook = exit_hook_create(drain);
    if (!checker_is_watching()) block_cache_largest = block_bin_size(BLOCK_BINS - 1);
}
