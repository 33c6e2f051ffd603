// Linking classes in whatever order they arrive. All of this needs runtime_lock.
//
// A class is linked and announced to the core only when all its ancestors have been, so no other thread can
// find one that is not fit to use. Until then only class_that_arrived knows it.
#pragma once

#include "model/class.h"

// The class with this name, linked or not, or Nil.
Class class_that_arrived(const char *name);

// Links the class now or later, and with it those that wait for it. Its name must be new, its flags 0 and its
// cache the empty one. `superclass_name` is NULL for a root class.
void class_arrive(Class cls, const char *superclass_name);

bool any_class_is_waiting(void);
