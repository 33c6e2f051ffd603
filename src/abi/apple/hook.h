// Hooks form a chain: each is given the one before it, to call for what it does not answer itself.
#pragma once

#include "base/lock.h"

// `*previous` is stored first, because another thread may run the hook as soon as it is in the slot.
#define INSTALL_HOOK(slot, hook, previous)                                                                   \
    do {                                                                                                     \
        HOLD_LOCK(&runtime_lock);                                                                            \
        *(previous) = RELAXED_LOAD(slot);                                                                    \
        RELEASE_STORE(slot, hook);                                                                           \
    } while (0)
