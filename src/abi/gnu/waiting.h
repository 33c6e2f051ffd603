// Loading in any order. On the GNU ABIs a class may arrive before its superclass, and a category or a
// constant object before its class. All of this needs runtime_lock.
//
// A class is linked and announced to the core only when all its ancestors have been, so no other thread can
// find one that is not fit to use. Until then only class_that_arrived knows it.
#pragma once

#include "base/name_table.h"
#include "model/class.h"

// Items that wait for a class, by its name. All zeroes is the empty queue.
struct waiting {
    struct name_table names; // each value is a list, or NULL
    size_t count;
};

void waiting_add(struct waiting *queue, const char *class_name, const void *item);

// Removes those that wait for the class, and gives them oldest first. The caller clears the list.
struct list waiting_take(struct waiting *queue, const char *class_name);

// The class with this name, linked or not, or Nil.
Class class_that_arrived(const char *name);

// Links the class now or later, and with it those that wait for it. Its name must be new, its flags 0 and its
// cache the empty one. `superclass_name` is NULL for a root class.
void class_arrive(Class cls, const char *name, const char *superclass_name);

bool any_class_is_waiting(void);

// The flavour: completes the isa and superclass words of a class and its metaclass, and whatever else must be
// right before a method runs. The superclass, if there is one, is linked. Returns the class's name.
const char *gnu_link_class(Class cls, Class superclass);
