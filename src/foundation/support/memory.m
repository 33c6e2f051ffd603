// The out-of-line half of memory.h.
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

void *autoreleased_bytes(size_t size) {
    id holder = class_createInstance([NSObject class], size);
    if (!holder) memory_exhausted(size);
    return object_getIndexedIvars([holder autorelease]);
}
