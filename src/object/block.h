// Blocks as counted objects. The flavour supplies their classes, in the storage named _NSConcrete...Block.
#pragma once

#include "model/block_layout.h"

#include <stdbool.h>

static inline bool block_is_on_heap(const struct block *block) {
    return RELAXED_LOAD(&block->state) & BLOCK_ON_HEAP;
}

// The direct forms of _Block_copy and _Block_release, which another library may have interposed.
struct block *block_copy(struct block *block);
void block_release(struct block *block);

// Adds a reference to a heap block, unless it is dying. Any other block is left as it is, and gives true.
bool block_try_retain(struct block *block);
bool block_is_dying(const struct block *block);
size_t block_retain_count(const struct block *block);

// Makes a heap block's weak references and associated objects die with it. Other objects are left alone.
void block_watch(void *object);

// Makes libBlocksRuntime and libdispatch, if they are loaded, work with objects. The flavour calls this
// before it fills in the classes.
void blocks_meet_rivals(void);
