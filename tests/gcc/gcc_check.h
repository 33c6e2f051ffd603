// What the programs in this folder share. GCC compiles them too, and they pass on its library as well as on
// ours: see agreement.sh.
#pragma once

#include "check.h"
#include "event_log.h"

#include <objc/Object.h>
#include <objc/Protocol.h>
#include <objc/message.h>
#include <objc/runtime.h>

#define SEND(Result, receiver, sel) ((Result(*)(id, SEL))objc_msg_lookup(receiver, sel))(receiver, sel)

// An instance that lives to the end of the program.
static inline id make(const char *class_name) {
    static id volatile made[64];
    static int count;
    CHECK(count < 64);
    return made[count++] = class_createInstance(objc_getRequiredClass(class_name), 0);
}

static inline int return_one(id self, SEL _cmd) { return 1; }
static inline int return_two(id self, SEL _cmd) { return 2; }
