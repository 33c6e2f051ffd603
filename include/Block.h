// The blocks runtime: moving blocks to the heap and counting references to them.
#ifndef SELKIE_BLOCK_H
#define SELKIE_BLOCK_H

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/// Copies a stack block to the heap, or adds a reference to one already there. Global blocks stay as they
/// are.
void *_Block_copy(const void *block);

/// Gives up a reference from `_Block_copy`. The last one destroys the block and releases what it captured.
void _Block_release(const void *block);

/// Called by compiled code to take a reference to a captured object, block or `__block` variable.
void _Block_object_assign(void *destination, const void *captured, int kind);

/// Called by compiled code to undo `_Block_object_assign`.
void _Block_object_dispose(const void *captured, int kind);

/// The classes that the compiler gives to block literals.
extern void *_NSConcreteGlobalBlock[32];
extern void *_NSConcreteStackBlock[32];

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

/// `_Block_copy`, keeping the block's type.
#define Block_copy(...) ((__typeof__(__VA_ARGS__))_Block_copy((const void *)(__VA_ARGS__)))

/// `_Block_release`, for a block of any type.
#define Block_release(...) _Block_release((const void *)(__VA_ARGS__))

#endif
