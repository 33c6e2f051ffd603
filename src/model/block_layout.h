// Blocks and __block variables as clang lays them out, in every flavour.
//
// The compiler's two 32-bit fields, the flags and the one after them, are read here as one `state` word, so
// that one atomic operation covers both. object/block_count.h says what a heap copy keeps in it.
#pragma once

#include "base/compiler.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define BLOCK_ON_HEAP (1ULL << 24)
#define BLOCK_HAS_HELPERS (1ULL << 25)
#define BLOCK_IS_GLOBAL (1ULL << 28) // also set on a stack block that cannot escape
#define BLOCK_USES_STRET (1ULL << 29)
#define BLOCK_HAS_SIGNATURE (1ULL << 30)
#define BLOCK_HAS_EXTENDED_LAYOUT (1ULL << 31)

struct block {
    void *isa;
    _Atomic uint64_t state;
    void (*invoke)(void);
    const struct block_descriptor *descriptor;
    // The captures follow.
};

struct block_descriptor {
    size_t reserved;
    size_t size;
    // With BLOCK_HAS_HELPERS only.
    void (*copy)(struct block *copy, const struct block *original);
    void (*dispose)(struct block *block);
};

// Ends the descriptor of a block with BLOCK_HAS_SIGNATURE.
struct block_description {
    const char *signature;
    const char *layout;
};

static inline const struct block_description *block_description(const struct block *block) {
    uint64_t state = RELAXED_LOAD(&block->state);
    if (!(state & BLOCK_HAS_SIGNATURE)) return NULL;
    size_t offset =
        state & BLOCK_HAS_HELPERS ? sizeof(struct block_descriptor) : offsetof(struct block_descriptor, copy);
    return (const void *)((const char *)block->descriptor + offset);
}

// Compilers from before signatures gave the flag another meaning.
static inline bool block_uses_stret(const struct block *block) {
    return block_description(block) && RELAXED_LOAD(&block->state) & BLOCK_USES_STRET;
}

// What a __block variable holds, in the top four of its flags.
enum byref_kind {
    BYREF_UNDESCRIBED,
    BYREF_EXTENDED,
    BYREF_PLAIN,
    BYREF_STRONG,
    BYREF_WEAK,
    BYREF_UNRETAINED
};

struct byref {
    size_t heap_size;         // where the compiler leaves a null isa; set in our heap copies
    struct byref *forwarding; // the live copy: itself, until it moves to the heap
    _Atomic uint64_t state;   // on the stack, the top half is the size
    // With BLOCK_HAS_HELPERS only.
    void (*move)(struct byref *copy, struct byref *original);
    void (*dispose)(struct byref *byref);
    // A layout follows if the kind is BYREF_EXTENDED, and then the variable.
};

static inline enum byref_kind byref_kind(const struct byref *byref) {
    return (enum byref_kind)((uint32_t)RELAXED_LOAD(&byref->state) >> 28);
}
