/* Blocks as clang lays them out. */
#ifndef SELKIE_OBJC_BLOCKS_PRIVATE_H
#define SELKIE_OBJC_BLOCKS_PRIVATE_H

#include <objc/objc-visibility.h>
#include <stdbool.h>

/** Without the flag 1 << 25 there are no helpers, and `encoding` takes the place of the first. */
struct Block_descriptor {
    unsigned long reserved, size;
    void (*copy_helper)(void *copy, void *original);
    void (*dispose_helper)(void *block);
    const char *encoding;
};

struct Block_layout {
    void *isa;
    int flags, reserved;
    void (*invoke)(void *block, ...);
    struct Block_descriptor *descriptor;
};

/** Adds a reference, unless the block is dying. */
_OBJC_EXTERN bool _Block_tryRetain(const void *block);
_OBJC_EXTERN bool _Block_isDeallocating(const void *block);

#endif
