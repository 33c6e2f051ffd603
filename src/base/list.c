// Growth and copying of pointer lists. Capacity at least doubles, so appending is constant time on average.
#include "base/list.h"

#include "base/memory.h"

#include <stdlib.h>

void list_reserve(struct list *list, uint32_t extra) {
    uint32_t needed = list->count + extra;
    if (needed <= list->capacity) return;
    list->capacity = needed > 2 * list->capacity + 2 ? needed : 2 * list->capacity + 3;
    list->items = memory_resize(list->items, list->capacity * sizeof(void *));
}

void list_clear(struct list *list) {
    free(list->items);
    *list = (struct list){0};
}

bool list_contains(const struct list *list, const void *item) {
    for (uint32_t i = 0; i < list->count; i++)
        if (list->items[i] == item) return true;
    return false;
}

void *list_copy_out(const struct list *list, enum list_order order, unsigned *count) {
    uint32_t length = list ? list->count : 0;
    if (count) *count = length;
    if (length == 0) return NULL;
    void **copy = memory_allocate((length + 1) * sizeof(void *));
    for (uint32_t i = 0; i < length; i++) copy[i] = list->items[order == OLDEST_FIRST ? i : length - 1 - i];
    return copy;
}
