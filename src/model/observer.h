// The one way in which slow paths report to the tools in observe/. No fast path comes here.
//
// Every member is NULL until a tool fills it in, which happens before any other thread uses the runtime.
#pragma once

#include "model/class.h"

struct observer {
    // Called with no lock held.

    void (*will_initialize)(Class cls);
};

INTERNAL struct observer observer;

#define IS_OBSERVED(event) unlikely(observer.event != NULL)

// Evaluates the arguments only if a tool is listening.
#define OBSERVE(event, ...) (IS_OBSERVED(event) ? observer.event(__VA_ARGS__) : (void)0)

// Starts the tool that the environment names, if any. The core has started, and no class is loaded yet.
void observe_start(void);
