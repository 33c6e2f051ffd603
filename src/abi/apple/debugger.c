// What debuggers need of the runtime: the function behind `po`, and the offsets that src/gdb reads.
#include "base/memory.h"
#include "model/isa.h"
#include "model/seam.h"

#include <objc/objc-gdb.h>
#include <stdio.h>
#include <stdlib.h>

_Static_assert(offsetof(struct objc_class, flags) == 28 && ABI_RECORD_WORD == 4 &&
                   offsetof(struct class_record, name) == 0 && offsetof(struct class_record, extras) == 104 &&
                   offsetof(struct class_extras, ivars) == 32 && offsetof(struct list, count) == 8 &&
                   CLASS_REALIZED == 1 && CLASS_META == 2,
               "change src/gdb/selkie_gdb/runtime.py to match");

// Nil if the object has no such method.
static void *ask(id object, const char *question) {
    SEL sel = sel_registerName(question);
    return class_respondsToSelector(class_of(object), sel) ? ((void *(*)(id, SEL))objc_msgSend)(object, sel)
                                                           : NULL;
}

static char *describe(id object) {
    id description = ask(object, "debugDescription");
    char *text = ask(description ? description : ask(object, "description"), "UTF8String");
    if (text) return memory_copy_string(text);
    if (object_isClass(object)) return memory_copy_string(object_getClassName(object));
    return asprintf(&text, "<%s: %p>", object_getClassName(object), (void *)object) < 0 ? NULL : text;
}

const char *_NSPrintForDebugger(id object) {
    static char *latest;
    if (!object) return "nil";
    void *pool = pool_push();
    char *text = describe(object);
    pool_pop(pool);
    free(latest);
    return latest = text;
}
