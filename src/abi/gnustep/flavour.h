// What the files of the gnustep flavour ask of one another.
#pragma once

#include "abi/gnustep/compiled.h"
#include "abi/gnustep/include/objc/slot.h"

// Called once, by the loader, when the core has started.
void block_classes_install(struct compiled_image *runtime);
void classes_start(void);
void exceptions_start(void);
void forwarding_start(void);
void markers_start(void);
void thread_states_start(void);

// link.c, with runtime_lock held. Links the class and its ancestors, unless one of those is not loaded yet.
bool compiled_class_link(Class cls);

// classes.c. The first takes no lock; the second needs runtime_lock, and says whether the name now finds
// `cls`.
Class class_or_alias(const char *name);
bool alias_add(const char *name, Class cls);

// classes.c, with no lock held. What programs know as class_setSuperclass.
Class class_reparent(Class cls, Class superclass);

// markers.c, with runtime_lock held. Tells programs that the slots which they keep may be stale.
void slots_outdate(void);

// blocks.c
bool is_block_class(Class cls);

// pools.c, with no lock held. `cls` is the program's NSAutoreleasePool.
void pools_meet_class(Class cls);

// Passes over the hidden classes of own_methods.c.
FAST_PATH Class class_visible(Class cls) {
    while (likely(cls) && unlikely(class_has(cls, CLASS_HIDDEN))) cls = class_superclass(cls);
    return cls;
}

// own_methods.c. The dealloc of a keeper.
void keeper_dispose(id keeper);

// What the flavour keeps for a thread. It is on the heap, for want of room in thread-local storage.
struct thread_state {
    struct objc_slot slot;           // the answer of the last function that returned one
    struct objc_slot2 forwarding;    // likewise
    struct boxed_catch *boxed_catch; // see exception.c
    bool is_sending_autorelease;     // see pools.c
};

struct thread_state *thread_state(void);
