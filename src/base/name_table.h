// A set of interned strings, each with one value, read with no lock. All zeroes is the empty table.
//
// Names are never removed and never move. Writers hold runtime_lock, and publish a finished name, or a
// finished larger index, with a release store; readers load both with acquire. An outgrown index is kept, for
// a reader may still be in it: it only lacks names that were added after that read began.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct name {
    void *_Atomic value;
    char text[];
};

struct name_table {
    struct name_index *_Atomic index;
    size_t count;
    bool has_no_values; // then only the text of a name exists,
    size_t prefix;      // and this many zeroed bytes in front of it for the table's user: a multiple of 16
    void *chunks;       // where the names are
    char *free_space, *free_space_end;
};

struct name *name_table_find(struct name_table *table, const char *text);

// These need runtime_lock.
struct name *name_table_intern(struct name_table *table, const char *text);
void name_table_reserve(struct name_table *table, size_t extra);

// Replaces `count` pointers, `stride` bytes apart, by the texts of their names. A null one stays null.
void name_table_intern_all(struct name_table *table, const char **first, size_t count, size_t stride);

static inline struct name *name_with_text(const char *interned_text) {
    return (struct name *)(interned_text - offsetof(struct name, text));
}
