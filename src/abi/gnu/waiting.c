// The queues of waiting.h. Each arrival costs one lookup and its own waiters, however many others wait.
#include "abi/gnu/waiting.h"

#include "base/memory.h"
#include "model/class_table.h"

#include <stdlib.h>

static struct waiting subclasses;
static struct name_table late_classes; // those that have had to wait

void waiting_add(struct waiting *queue, const char *class_name, const void *item) {
    struct name *name = name_table_intern(&queue->names, class_name);
    if (!RELAXED_LOAD(&name->value)) RELAXED_STORE(&name->value, memory_allocate(sizeof(struct list)));
    list_append(RELAXED_LOAD(&name->value), item);
    queue->count++;
}

struct list waiting_take(struct waiting *queue, const char *class_name) {
    struct name *name = queue->count > 0 ? name_table_find(&queue->names, class_name) : NULL;
    struct list *held = name ? RELAXED_LOAD(&name->value) : NULL;
    if (!held) return (struct list){0};
    struct list items = *held;
    RELAXED_STORE(&name->value, NULL);
    free(held);
    queue->count -= items.count;
    return items;
}

bool any_class_is_waiting(void) { return subclasses.count > 0; }

Class class_that_arrived(const char *name) {
    Class cls = class_table_find(name);
    if (cls || !any_class_is_waiting()) return cls;
    struct name *late = name_table_find(&late_classes, name);
    return late ? RELAXED_LOAD(&late->value) : Nil;
}

// Appends to `ready` each class that waited for this one, followed by this one.
static void link_class(Class cls, Class superclass, struct list *ready) {
    const char *name = gnu_link_class(cls, superclass);
    class_table_announce(cls, name);
    struct list heirs = waiting_take(&subclasses, name);
    for (uint32_t i = 0; i < heirs.count; i++) {
        list_append(ready, heirs.items[i]);
        list_append(ready, cls);
    }
    list_clear(&heirs);
}

void class_arrive(Class cls, const char *name, const char *superclass_name) {
    Class superclass = class_table_find(superclass_name);
    if (superclass_name && !superclass) {
        RELAXED_STORE(&name_table_intern(&late_classes, name)->value, cls);
        waiting_add(&subclasses, superclass_name, cls);
        return;
    }
    // A list, not recursion: hierarchies can be deep and stacks small.
    struct list ready = {0};
    link_class(cls, superclass, &ready);
    for (uint32_t i = 0; i < ready.count; i += 2) link_class(ready.items[i], ready.items[i + 1], &ready);
    list_clear(&ready);
}
