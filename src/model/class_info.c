// The public functions that tell a class's name, place and size. None takes a lock on a realised, named
// class.
#include "base/diagnostics.h"
#include "model/class.h"
#include "model/class_table.h"

const char *(*_Atomic class_namer)(Class cls);

// Such a name describes the class, but does not find it. If threads race, the first answer stands.
static SLOW_PATH const char *name_lazily(Class cls) {
    const char *name = ACQUIRE_LOAD(&class_namer)(cls);
    if (!name) fatal("Lazily named class %p wasn't named by lazy name handler", (void *)cls);
    HOLD_LOCK(&runtime_lock);
    if (!class_record(cls)->name)
        class_record(cls)->name = class_record(cls->isa)->name = class_table_intern(name);
    return class_record(cls)->name;
}

const char *class_getName(Class cls) {
    if (!cls) return "nil";
    const char *name = class_realize(cls)->name;
    return likely(name) ? name : name_lazily(class_record(cls)->instance_class);
}

static SLOW_PATH BOOL is_meta_once_realized(Class cls) {
    class_realize_slowly(cls);
    return class_has(cls, CLASS_META);
}

BOOL class_isMetaClass(Class cls) {
    if (unlikely(!cls)) return NO;
    uint32_t flags = class_flags(cls);
    return likely(flags & CLASS_REALIZED) ? (flags & CLASS_META) != 0 : is_meta_once_realized(cls);
}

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
