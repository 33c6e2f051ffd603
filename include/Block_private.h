// What debuggers, bridges and weak references need to know of a block, under the names that Apple gives it.
#ifndef SELKIE_BLOCK_PRIVATE_H
#define SELKIE_BLOCK_PRIVATE_H

#include <Block.h>
#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/// The block's size in bytes, with its captures.
size_t Block_size(void *block);

/// Whether `_Block_signature` has anything to return.
bool _Block_has_signature(void *block);

/// The block's type encoding, whose first argument is the block itself, or NULL.
const char *_Block_signature(void *block);

/// Whether the address for the block's result takes the place of its first argument. Never so on aarch64.
bool _Block_use_stret(void *block);

/// Which captures are strong, weak or `__block`, in clang's extended layout format, or NULL if it is not
/// recorded. A value below 0x1000 is no pointer: its hex digits count the strong, `__block` and weak words.
const char *_Block_extended_layout(void *block);

/// Adds a reference unless the block is being destroyed. A stack block is not copied.
bool _Block_tryRetain(const void *block);

/// Whether the block's last reference has gone.
bool _Block_isDeallocating(const void *block);

/// The class of blocks on the heap.
extern void *_NSConcreteMallocBlock[32];

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
