// Older names for functions that live elsewhere. Each only passes its arguments on.
#include "abi.h"
#include "base/switches.h"

#define DEPRECATED_FOR(successor)                                                                            \
    LOG_IF(OBJC_PRINT_DEPRECATION_WARNINGS, "The function %s is obsolete. Use %s instead.", __func__,        \
           #successor)

IMP class_lookupMethod(Class cls, SEL sel) {
    DEPRECATED_FOR(class_getMethodImplementation);
    if (!sel) fatal("class_lookupMethod: invalid selector (null) for class %s", class_getName(cls));
    return class_getMethodImplementation(cls, sel);
}

BOOL class_respondsToMethod(Class cls, SEL sel) {
    DEPRECATED_FOR(class_respondsToSelector);
    return class_respondsToSelector(cls, sel);
}

id object_copyFromZone(id object, size_t extra_bytes, void *zone) {
    DEPRECATED_FOR(object_copy);
    return object_copy(object, extra_bytes);
}

id class_createInstanceFromZone(Class cls, size_t extra_bytes, void *zone) {
    DEPRECATED_FOR(class_createInstance);
    return class_createInstance(cls, extra_bytes);
}

id objc_retainedObject(objc_objectptr_t pointer) { return (id)pointer; }

id objc_unretainedObject(objc_objectptr_t pointer) { return (id)pointer; }

objc_objectptr_t objc_unretainedPointer(id object) { return object; }

id objc_retain_autorelease(id object) { return objc_retainAutorelease(object); }

void *_objc_autoreleasePoolPush(void) { return objc_autoreleasePoolPush(); }

void _objc_autoreleasePoolPop(void *token) { objc_autoreleasePoolPop(token); }

void _objcInit(void) {}
