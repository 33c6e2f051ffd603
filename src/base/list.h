// A growable array of pointers. All zeroes is the empty list. Not thread-safe.
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct list {
    void **items;
    uint32_t count, capacity;
};

void list_reserve(struct list *list, uint32_t extra);
void list_clear(struct list *list); // frees the array, not the items
bool list_contains(const struct list *list, const void *item);

static inline void list_append(struct list *list, const void *item) {
    if (list->count == list->capacity) list_reserve(list, 1);
    list->items[list->count++] = (void *)item;
}

enum list_order { OLDEST_FIRST, NEWEST_FIRST };

// The items as the public API returns them: a NULL-terminated malloc block, or NULL if there are none.
// `list` and `count` may be NULL.
void *list_copy_out(const struct list *list, enum list_order order, unsigned *count);
