// Copying blocks and __block variables to the heap, and destroying them.
//
// Only a heap copy is counted; stack and global blocks are never written to. A __block variable moves when
// the first block that captures it is copied, and its scope then holds one reference to the heap copy.
#include "object/block.h"

#include "base/diagnostics.h"
#include "object/arc.h"
#include "object/block_cache.h"
#include "object/block_count.h"

#include <Block_private.h>
#include <string.h>

// The `kind` of _Block_object_assign and _Block_object_dispose.
enum {
    CAPTURED_OBJECT = 3,
    CAPTURED_BLOCK = 7,
    CAPTURED_BYREF = 8,
    CAPTURED_WEAK = 16, // meant something only under garbage collection
};

FAST_PATH void *allocate(size_t size, enum allocation kind) {
    void *memory = block_cache_allocate(size, kind);
    if (unlikely(!memory)) fatal("out of memory: cannot move a block or __block variable of %zu bytes", size);
    return memory;
}

FAST_PATH void deallocate(void *memory, size_t size, uint64_t state) {
    block_cache_free(memory, likely(state & STATE_OURS) ? size : SIZE_MAX);
}

FAST_PATH uint64_t heap_state(uint64_t stack_state, unsigned references) {
    return ((uint32_t)stack_state & ~(STATE_FULL | STATE_DYING)) | BLOCK_ON_HEAP | STATE_OURS |
           references * STATE_ONE;
}

// Most blocks capture a few words, which a call to memcpy would take longer over.
FAST_PATH void copy_tail(void *copy, const void *original, size_t start, size_t size) {
    enum { STEP = 16 };
    char *to = copy;
    const char *from = original;
    if (size > start + 2 * (size_t)STEP) {
        memcpy(to + start, from + start, size - start);
        return;
    }
    if (size > start + STEP) memcpy(to + start, from + start, STEP);
    memcpy(to + size - STEP, from + size - STEP, STEP);
}

static void free_if_set(struct block **block) {
    if (unlikely(*block)) block_cache_free_any(*block);
}

FAST_PATH struct block *fill_copy(struct block *copy, const struct block *block, uint64_t state,
                                  bool is_observed) {
    const struct block_descriptor *descriptor = block->descriptor;
    copy_tail(copy, block, sizeof *block, descriptor->size);
    copy->isa = _NSConcreteMallocBlock;
    atomic_init(&copy->state, heap_state(state, 1));
    copy->invoke = block->invoke;
    copy->descriptor = descriptor;
    if (state & BLOCK_HAS_HELPERS) {
        // The copy constructor of a C++ capture may throw.
        struct block *unfinished AT_SCOPE_END(free_if_set) = copy;
        (is_observed ? observer.copy_captures : descriptor->copy)(copy, block);
        unfinished = NULL;
    }
    return copy;
}

static SLOW_PATH struct block *move_block_slowly(const struct block *block, uint64_t state) {
    return fill_copy(allocate(block->descriptor->size, ALLOCATION_BLOCK), block, state,
                     IS_OBSERVED(copy_captures));
}

FAST_PATH struct block *move_block(const struct block *block, uint64_t state) {
    struct block *copy = block_bin_take(block_bin_for(block->descriptor->size));
    return likely(copy) ? fill_copy(copy, block, state, false) : move_block_slowly(block, state);
}

struct block *block_copy(struct block *block) {
    if (!block) return NULL;
    uint64_t state = RELAXED_LOAD(&block->state);
    if (!(state & (BLOCK_ON_HEAP | BLOCK_IS_GLOBAL))) return move_block(block, state);
    if (state & BLOCK_ON_HEAP) state_retain(&block->state, state);
    return block;
}

void block_release(struct block *block) {
    if (!block) return;
    uint64_t state = RELAXED_LOAD(&block->state);
    if (!(state & BLOCK_ON_HEAP) || !state_release(&block->state)) return;
    if (state & BLOCK_HAS_HELPERS) block->descriptor->dispose(block);
    if (unlikely(RELAXED_LOAD(&block->state) & STATE_WATCHED)) objc_destructInstance((id)block);
    deallocate(block, block->descriptor->size, state);
}

bool block_try_retain(struct block *block) {
    uint64_t state = RELAXED_LOAD(&block->state);
    return !(state & BLOCK_ON_HEAP) || state_retain(&block->state, state);
}

bool block_is_dying(const struct block *block) { return RELAXED_LOAD(&block->state) & STATE_DYING; }

size_t block_retain_count(const struct block *block) {
    uint64_t state = RELAXED_LOAD(&block->state);
    return state & BLOCK_ON_HEAP ? (state & STATE_FULL) / STATE_ONE + state / STATE_ONE_EXTRA : 1;
}

void block_watch(void *object) {
    struct block *block = object;
    if (class_in_memory(object) == (Class)_NSConcreteMallocBlock) state_watch(&block->state);
}

static struct byref *retain_byref(const struct byref *captured) {
    struct byref *byref = captured->forwarding;
    uint64_t state = RELAXED_LOAD(&byref->state);
    if (state & BLOCK_ON_HEAP) {
        state_retain(&byref->state, state);
        return byref;
    }

    size_t size = state >> 32;
    struct byref *copy = allocate(size, ALLOCATION_BYREF);
    copy_tail(copy, byref, offsetof(struct byref, move), size);
    copy->heap_size = size;
    copy->forwarding = byref->forwarding = copy;
    atomic_init(&copy->state, heap_state(state, 2));
    if (state & BLOCK_HAS_HELPERS) byref->move(copy, byref);
    return copy;
}

static void release_byref(const struct byref *captured) {
    struct byref *byref = captured->forwarding;
    uint64_t state = RELAXED_LOAD(&byref->state);
    if (!(state & BLOCK_ON_HEAP) || !state_release(&byref->state)) return;
    if (state & BLOCK_HAS_HELPERS) byref->dispose(byref);
    deallocate(byref, byref->heap_size, state);
}

// A flavour that does its own retaining may answer with a heap copy of a stack block.
FAST_PATH id retain_captured(id object) {
    if (!ABI_COUNTS_BY_MESSAGE) return arc_retain(object);
    arc_retain(object);
    return object;
}

// Any other kind comes from the helpers of a __block variable without ARC, which does not own what it holds.
void _Block_object_assign(void *destination, const void *captured, int kind) {
    const void **slot = destination;
    switch (kind & ~CAPTURED_WEAK) {
    case CAPTURED_OBJECT: captured = retain_captured((id)captured); break;
    case CAPTURED_BLOCK: captured = block_copy((struct block *)captured); break;
    case CAPTURED_BYREF: captured = retain_byref(captured); break;
    default: break;
    }
    *slot = captured;
}

void _Block_object_dispose(const void *captured, int kind) {
    switch (kind & ~CAPTURED_WEAK) {
    case CAPTURED_OBJECT: arc_release((id)captured); break;
    case CAPTURED_BLOCK: block_release((struct block *)captured); break;
    case CAPTURED_BYREF: release_byref(captured); break;
    default: break;
    }
}

void *_Block_copy(const void *block) { return block_copy((struct block *)block); }

void _Block_release(const void *block) { block_release((struct block *)block); }

id objc_retainBlock(id block) { return (id)block_copy((struct block *)block); }

bool _Block_tryRetain(const void *block) { return block_try_retain((struct block *)block); }

bool _Block_isDeallocating(const void *block) { return block_is_dying(block); }
