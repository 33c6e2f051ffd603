// Growth of lists, and sets of names. A set is a balanced tree, which no choice of names can slow down.
#include "cli/dump/containers.h"

#include <err.h>
#include <search.h>
#include <stdlib.h>

struct member {
    struct span name; // First, so that a span can stand for a member in a search.
    size_t number;
};

void *allocated(void *block) {
    if (!block) errx(EXIT_FAILURE, "out of memory");
    return block;
}

// The capacity is implied: it is the count, rounded up to a power of two.
void *with_room_for_one(void *items, size_t count, size_t item_size) {
    bool is_full = (count & (count - 1)) == 0;
    return is_full ? allocated(reallocarray(items, count ? 2 * count : 1, item_size)) : items;
}

static int compare_names(const void *left, const void *right) {
    const struct span *a = left, *b = right;
    if (a->length != b->length) return a->length < b->length ? -1 : 1;
    return memcmp(a->text, b->text, a->length);
}

size_t name_set_number(const struct name_set *set, struct span name) {
    struct member **found = tfind(&name, &set->tree, compare_names);
    return found ? (*found)->number : NAME_ABSENT;
}

bool name_set_add(struct name_set *set, struct span name, size_t number) {
    if (name_set_number(set, name) != NAME_ABSENT) return false;
    struct member *member = allocated(malloc(sizeof *member));
    *member = (struct member){name, number};
    set->count++;
    allocated(tsearch(member, &set->tree, compare_names));
    return true;
}

void name_set_free(struct name_set *set) { tdestroy(set->tree, free); }
