// The one way in which slow paths report to the tools in observe/. No fast path comes here.
//
// Every member is NULL until a tool fills it in, which happens before any other thread uses the runtime.
#pragma once

#include "model/class.h"

struct block;

enum allocation { ALLOCATION_INSTANCE, ALLOCATION_BLOCK, ALLOCATION_BYREF, ALLOCATION_OTHER };

struct observer {
    // Called with no lock held.

    void (*will_initialize)(Class cls);

    // The heap. Listening to did_allocate turns the block cache off. These may be called with stripes held.

    void (*did_allocate)(void *memory, size_t size, enum allocation kind);
    void (*deallocate)(void *memory); // in place of free
    void (*did_destruct)(id object);  // and its memory is now the program's to free
    void (*copy_captures)(struct block *copy, const struct block *original); // in place of the block's helper
    void (*did_miss_cache)(id receiver, SEL sel);

    // Called with all the runtime's locks held, so that the tool can take a lock that comes after them.

    void (*will_fork)(void);
    void (*did_fork)(void);
};

INTERNAL struct observer observer;

#define IS_OBSERVED(event) unlikely(observer.event != NULL)

// Evaluates the arguments only if a tool is listening.
#define OBSERVE(event, ...) (IS_OBSERVED(event) ? observer.event(__VA_ARGS__) : (void)0)

// Starts the tool that the environment names, if any. The core has started, and no class is loaded yet.
void observe_start(void);
