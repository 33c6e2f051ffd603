// Running +load methods, in Apple's order: all classes, superclasses first, and then all categories.
// A loader schedules one image's, under runtime_lock, and then runs them with no lock held.
#pragma once

#include "model/class.h"

// Realises the class. Scheduling it twice does nothing.
void load_schedule_class(Class cls);
void load_schedule_category(Class cls, const char *name, IMP load);

// Called from inside a +load, as when that opens a library, it leaves the new work to the outer call.
void load_run_scheduled(void);
