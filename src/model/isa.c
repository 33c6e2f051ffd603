// The tables of tagged classes, and the public functions that ask an object for its class.
#include "model/isa.h"

_Atomic(Class) tagged_classes[TAG_SLOTS], extended_tagged_classes[EXTENDED_TAG_SLOTS];

Class object_getClass(id object) { return class_of(object); }

const char *object_getClassName(id object) { return class_getName(class_of(object)); }

BOOL object_isClass(id object) { return class_isMetaClass(class_of(object)); }

void *object_getIndexedIvars(id object) {
    return is_in_memory(object) ? (char *)object + class_getInstanceSize(class_in_memory(object)) : NULL;
}
