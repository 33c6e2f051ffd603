// Autorelease pools, and the return-value handshake that lets a result skip them.
#pragma once

#include "model/seam.h"

// Autoreleases a result. `return_address` is that of the call from compiled code, which may yet claim it.
id pool_return(id object, const void *return_address);

// The call that was to return to `from` has passed its result on to `to`.
void pool_pass_on_return(const void *from, const void *to);

// An object that counts for itself can be returned during its own dealloc without the runtime knowing.
void pool_forget_returned(id dead_object);

// How many releases this thread's pools owe the object, or with nil, all objects.
size_t pool_count(id object);

// From now on, what would go into a pool goes to this function. Other threads that have pools keep them.
void pools_divert(id (*add_elsewhere)(id object));

void pools_start(void);
