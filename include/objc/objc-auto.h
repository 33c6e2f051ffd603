// For code that was written to run with or without the garbage collector. It is told that there is none.
#ifndef _OBJC_AUTO_H_
#define _OBJC_AUTO_H_

#include <objc/objc.h>
#include <string.h>

enum {
    OBJC_RATIO_COLLECTION = 0,
    OBJC_GENERATIONAL_COLLECTION = 1,
    OBJC_FULL_COLLECTION = 2,
    OBJC_EXHAUSTIVE_COLLECTION = 3,
    OBJC_COLLECT_IF_NEEDED = 1 << 3,
    OBJC_WAIT_UNTIL_DONE = 1 << 4
};

/// Always NO.
static inline BOOL objc_collectingEnabled(void) { return NO; }
/// Does nothing.
static inline void objc_collect(unsigned long options) { (void)options; }
/// Does nothing.
static inline void objc_registerThreadWithCollector(void) {}
/// Does nothing.
static inline void objc_unregisterThreadWithCollector(void) {}
/// The same as memmove.
static inline void *objc_memmove_collectable(void *destination, const void *source, size_t size) {
    return memmove(destination, source, size);
}

#endif
