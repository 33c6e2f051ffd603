// The queues of waiting.h. Each arrival costs one lookup and its own waiters, however many others wait.
#include "abi/gnu/waiting.h"

#include "base/compiler.h"
#include "base/memory.h"

#include <stdlib.h>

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
