// Running +load methods, in Apple's order: all classes, superclasses first, and then all categories.
// A loader schedules one image's, under runtime_lock, and then runs them with no lock held.
#pragma once

#include "model/observer.h"
#include "model/selector.h"

// For a loader that has an order of its own, too.
static inline void load_call(Class cls, IMP load) {
    OBSERVE(will_call_load, cls, load);
    ((void (*)(Class, SEL))load)(cls, known_selectors[SEL_LOAD]);
    if (IS_OBSERVED(did_call_load)) observer.did_call_load();
}

// Realises the class. Scheduling it twice does nothing.
void load_schedule_class(Class cls);
void load_schedule_category(Class cls, const char *name, IMP load);

// Called from inside a +load, as when that opens a library, it leaves the new work to the outer call.
void load_run_scheduled(void);
