// The public functions that tell a class's name, place and size. None takes a lock on a realised class.
#include "model/class.h"

const char *class_getName(Class cls) { return cls ? class_realize(cls)->name : "nil"; }

BOOL class_isMetaClass(Class cls) { return cls && class_realize(cls)->instance_class != cls; }

Class class_getSuperclass(Class cls) { return cls ? class_superclass(cls) : Nil; }

int class_getVersion(Class cls) { return cls ? class_realize(cls)->version : 0; }

void class_setVersion(Class cls, int version) {
    if (cls) class_realize(cls)->version = version;
}

size_t class_getInstanceSize(Class cls) {
    if (!cls) return 0;
    class_realize(cls);
    return class_instance_size(cls);
}
