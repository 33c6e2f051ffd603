// The functions on ivars that both GNU runtimes have, and the core has not.
#include "abi.h"

EXPORTED void objc_getPropertyStruct(void *to, const void *from, ptrdiff_t size, BOOL is_atomic,
                                     BOOL has_objects) {
    objc_copyStruct(to, from, size, is_atomic, has_objects);
}

EXPORTED void objc_setPropertyStruct(void *to, const void *from, ptrdiff_t size, BOOL is_atomic,
                                     BOOL has_objects) {
    objc_copyStruct(to, from, size, is_atomic, has_objects);
}

// These served a garbage collector.

const uint8_t *class_getIvarLayout(Class cls) { return NULL; }

const uint8_t *class_getWeakIvarLayout(Class cls) { return NULL; }

void class_setIvarLayout(Class cls, const uint8_t *layout) {}

void class_setWeakIvarLayout(Class cls, const uint8_t *layout) {}
