// A class waits for its superclass by name, and is linked together with all that have waited for it.
#include "abi/gcc/arrival.h"

#include "abi/gcc/compiled.h"
#include "abi/gcc/realize.h"
#include "abi/gnu/waiting.h"
#include "model/class_table.h"

static struct waiting subclasses;
static struct name_table late_classes; // those that have had to wait

bool any_class_is_waiting(void) { return subclasses.count > 0; }

Class class_that_arrived(const char *name) {
    Class cls = class_table_find(name);
    if (cls || !any_class_is_waiting()) return cls;
    struct name *late = name_table_find(&late_classes, name);
    return late ? RELAXED_LOAD(&late->value) : Nil;
}

// Completes the isa and superclass words of a class and its metaclass, in the shape that realize.c describes.
static void link_to(Class cls, Class superclass) {
    // The core realises a class's ancestors, but does not know that a metaclass may need Object too.
    if (!superclass && cls != &object_class) class_realize_locked(&object_class);
    RELAXED_STORE(&cls->superclass, superclass);
    RELAXED_STORE(&cls->isa->superclass, superclass ? superclass->isa : &object_class);
    cls->isa->isa = object_class.isa;
    list_append(&named_classes, cls);
}

// Appends to `ready` each class that waited for this one, followed by this one.
static void link_class(Class cls, Class superclass, struct list *ready) {
    const char *name = compiled_class(cls)->name;
    link_to(cls, superclass);
    class_table_announce(cls, name);
    struct list heirs = waiting_take(&subclasses, name);
    for (uint32_t i = 0; i < heirs.count; i++) {
        list_append(ready, heirs.items[i]);
        list_append(ready, cls);
    }
    list_clear(&heirs);
}

void class_arrive(Class cls, const char *superclass_name) {
    Class superclass = class_table_find(superclass_name);
    if (superclass_name && !superclass) {
        RELAXED_STORE(&name_table_intern(&late_classes, compiled_class(cls)->name)->value, cls);
        waiting_add(&subclasses, superclass_name, cls);
        return;
    }
    // A list, not recursion: hierarchies can be deep and stacks small.
    struct list ready = {0};
    link_class(cls, superclass, &ready);
    for (uint32_t i = 0; i < ready.count; i += 2) link_class(ready.items[i], ready.items[i + 1], &ready);
    list_clear(&ready);
}
