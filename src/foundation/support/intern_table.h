// A table from C strings to records that are made once and never freed.
//
// Readers take no lock. A writer fills an entry before publishing it, and an outgrown array stays
// alive behind its successor, so whatever a reader has loaded remains valid.
#pragma once

#include <stddef.h>

// All zero is an empty table.
typedef struct {
    _Atomic(struct InternArray *) array;
    _Atomic(size_t) count;
} InternTable;

// Zeroed memory, to be released by `free`, for a record or a part of one. It has cache lines to itself,
// so that one thread's busy objects cannot slow down every other thread's reading of it.
void *intern_allocate(size_t size);

// The record for `name`, or NULL.
void *intern_table_find(InternTable *table, const char *name);

// Stores `record` under a copy of `name` and returns it, unless another thread has just stored its
// own: then that one is returned, and the caller still owns `record`.
void *intern_table_add(InternTable *table, const char *name, void *record);
