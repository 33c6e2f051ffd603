// Lists, pieces of text and sets of names. All zeroes is the empty one. Running out of memory ends the
// command.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#define LIST_OF(type)                                                                                        \
    struct {                                                                                                 \
        type *items;                                                                                         \
        size_t count;                                                                                        \
    }

// Appends an item, given as an expression that does not use the list. Release `items` with free().
#define LIST_ADD(list, ...)                                                                                  \
    ((list).items = with_room_for_one((list).items, (list).count, sizeof *(list).items),                     \
     (list).items[(list).count++] = (__VA_ARGS__))

__attribute__((returns_nonnull)) void *with_room_for_one(void *items, size_t count, size_t item_size);

// Ends the command if an allocation gave NULL.
__attribute__((returns_nonnull)) void *allocated(void *block);

// Text that need not end in a NUL.
struct span {
    const char *text;
    size_t length;
};

static inline struct span span_of(const char *text) { return (struct span){text, strlen(text)}; }

// Distinct names, each with the number that it first came with. Their text must outlive the set.
struct name_set {
    void *tree;
    size_t count;
};

#define NAME_ABSENT ((size_t)-1)

// Returns whether the name is new.
bool name_set_add(struct name_set *set, struct span name, size_t number);
size_t name_set_number(const struct name_set *set, struct span name);
void name_set_free(struct name_set *set);
