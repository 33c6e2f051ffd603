// Sending +initialize once to each class, before its first message. No lock may be held.
#pragma once

#include "base/listeners.h"
#include "model/class.h"

void class_initialize(Class class_or_metaclass);

// Returns when this thread may message the class: +initialize has ended, or this thread is inside it.
FAST_PATH void class_ensure_initialized(Class class_or_metaclass) {
    if (unlikely(!class_has(class_or_metaclass, CLASS_INITIALIZED))) class_initialize(class_or_metaclass);
}

// Tells the listener of each class that has had +initialize, and of every later one just before it does.
void initialize_listen(struct listener listener);

// With runtime_lock held.
void initialize_after_fork_in_child(void);
