// Finding classes by name. Where two classes have one name, the first keeps it.
#pragma once

#include "model/class.h"

// Takes no lock, and realises nothing.
Class class_table_find(const char *name);

// If set, objc_getClass asks this, with no lock held, for a name that is not in the table.
INTERNAL Class (*_Atomic missing_class_finder)(const char *name);

// The rest need runtime_lock.

// Makes a compiled class known. Returns the class that now has the name.
Class class_table_announce(Class cls, const char *name);
void class_table_reserve(size_t extra);

// A copy of `name` that is never freed, for a class made at run time.
const char *class_table_intern(const char *name);
void class_table_add(Class cls);    // under record->name, which is interned
void class_table_remove(Class cls); // likewise
