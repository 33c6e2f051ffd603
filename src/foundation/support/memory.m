// The allocators of memory.h.
#import "foundation/support/memory.h"

#import <Foundation/NSException.h>
#import <objc/runtime.h>
#include <stdio.h>

enum { LARGE_REQUEST = 1 << 20 };

void memory_exhausted(size_t size) {
    if (size >= LARGE_REQUEST)
        [NSException raise:NSMallocException format:@"Cannot allocate %zu bytes", size];
    fprintf(stderr, "Foundation: out of memory allocating %zu bytes\n", size);
    abort();
}

void *checked_malloc(size_t size) {
    void *block = malloc(size ? size : 1);
    if (!block) memory_exhausted(size);
    return block;
}

void *checked_calloc(size_t count, size_t size) {
    void *block = calloc(count ? count : 1, size ? size : 1);
    if (!block) memory_exhausted(count * size);
    return block;
}

void *checked_realloc(void *block, size_t size) {
    void *resized = realloc(block, size ? size : 1);
    if (!resized) memory_exhausted(size);
    return resized;
}

void *autoreleased_bytes(size_t size) {
    id holder = checked_instance([NSObject class], size);
    return object_getIndexedIvars([holder autorelease]);
}
