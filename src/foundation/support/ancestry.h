// Asks about inheritance without sending a message, which a proxy would forward or fail on.
#pragma once

#include <objc/runtime.h>
#include <stdbool.h>

static inline bool descends_from(Class cls, Class ancestor) {
    while (cls && cls != ancestor) cls = class_getSuperclass(cls);
    return cls != Nil;
}

static inline bool overrides_method(Class cls, Class ancestor, SEL selector) {
    return class_getMethodImplementation(cls, selector) != class_getMethodImplementation(ancestor, selector);
}
