// Loading in any order. On the GNU ABIs a class may arrive before its superclass, and a category or a
// constant object before its class. All of this needs runtime_lock.
#pragma once

#include "base/name_table.h"
#include "base/list.h"

// Items that wait for a class, by its name. All zeroes is the empty queue.
struct waiting {
    struct name_table names; // each value is a list, or NULL
    size_t count;
};

void waiting_add(struct waiting *queue, const char *class_name, const void *item);

// Removes those that wait for the class, and gives them oldest first. The caller clears the list.
struct list waiting_take(struct waiting *queue, const char *class_name);
