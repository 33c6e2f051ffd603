/* Moving blocks to the heap, counting references to them, and asking for their types. */
#ifndef SELKIE_OBJC_BLOCKS_RUNTIME_H
#define SELKIE_OBJC_BLOCKS_RUNTIME_H

#include <objc/objc-visibility.h>
#include <stdbool.h>

/** Copies a stack block to the heap, or adds a reference to one that is there. */
_OBJC_EXTERN void *_Block_copy(const void *block);
_OBJC_EXTERN void _Block_release(const void *block);

#define Block_copy(...) ((__typeof__(__VA_ARGS__))_Block_copy((const void *)(__VA_ARGS__)))
#define Block_release(...) _Block_release((const void *)(__VA_ARGS__))

_OBJC_EXTERN bool _Block_has_signature(void *block);
/** Both give the block's type encoding, or NULL. */
_OBJC_EXTERN const char *_Block_signature(void *block);
_OBJC_EXTERN const char *block_getType_np(const void *block) OBJC_NONPORTABLE;

#endif
