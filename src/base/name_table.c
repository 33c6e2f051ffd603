// Interning. The index is open-addressed and at most 3/4 full. A slot holds a name's address with 16 bits
// of its hash on top, so that a probe rarely touches a name other than the one it seeks.
#include "base/name_table.h"

#include "base/compiler.h"
#include "base/memory.h"
#include "base/sanitizer.h"

#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

enum {
    SHORT_NAME = 15,
    ADDRESS_BITS = 48,
    SMALLEST_INDEX = 256,
    SMALLEST_CHUNK = 4096,
    LARGEST_CHUNK = 65536
};

struct name_index {
    struct name_index *outgrown;
    size_t mask;
    _Atomic uintptr_t slots[];
};

struct query {
    const char *text;
    size_t length;
    uint32_t hash;
};

FAST_PATH struct query query_for(const char *text) {
    size_t length = strlen(text);
    return (struct query){text, length, (uint32_t)XXH3_64bits(text, length)};
}

static struct name *name_in(uintptr_t slot) {
    return (struct name *)(slot & (((uintptr_t)1 << ADDRESS_BITS) - 1));
}

FAST_PATH struct name *search(struct name_table *table, struct query query) {
    struct name_index *index = ACQUIRE_LOAD(&table->index);
    if (unlikely(!index)) return NULL;
    for (size_t i = query.hash;; i++) {
        uintptr_t slot = ACQUIRE_LOAD(&index->slots[i & index->mask]);
        if (!slot) return NULL;
        if (slot >> ADDRESS_BITS != query.hash >> 16) continue;
        race_acquire(table);
        struct name *name = name_in(slot);
        if (likely(strcmp(name->text, query.text) == 0)) return name;
    }
}

static void place(struct name_index *index, const struct name *name, uint32_t hash) {
    size_t i = hash;
    while (RELAXED_LOAD(&index->slots[i & index->mask])) i++;
    RELEASE_STORE(&index->slots[i & index->mask], (uintptr_t)name | (uintptr_t)(hash >> 16) << ADDRESS_BITS);
}

void name_table_reserve(struct name_table *table, size_t extra) {
    struct name_index *old = RELAXED_LOAD(&table->index);
    size_t capacity = old ? old->mask + 1 : SMALLEST_INDEX, needed = (table->count + extra) * 4 / 3 + 1;
    if (old && capacity >= needed) return;
    while (capacity < needed) capacity *= 2;

    size_t size = sizeof *old + capacity * sizeof old->slots[0], block_size = memory_mapped_size(size);
    struct name_index *index = memory_allocate_mapped(block_size);
    if (block_size > size) { // the rest takes names
        table->free_space = (char *)index + size;
        table->free_space_end = (char *)index + block_size;
    }
    index->outgrown = old;
    index->mask = capacity - 1;
    for (size_t i = 0; old && i <= old->mask; i++) {
        uintptr_t slot = RELAXED_LOAD(&old->slots[i]);
        if (slot) place(index, name_in(slot), query_for(name_in(slot)->text).hash);
    }
    RELEASE_STORE(&table->index, index);
}

// Method caches are indexed by the addresses of names. A name takes an odd number of words, so that a run
// of equally large ones falls into different buckets, and all short ones are equally large.
static struct name *allocate_name(struct name_table *table, size_t length) {
    size_t head = table->has_no_values ? table->prefix : sizeof(struct name);
    size_t size = ROUND_UP(head + (length < SHORT_NAME ? SHORT_NAME : length) + 1, 8) | 8;
    if ((size_t)(table->free_space_end - table->free_space) < size) {
        // Chunks are chained through their first word: leak checkers cannot read the tagged slots.
        size_t usual = table->count < SMALLEST_CHUNK / 4 ? SMALLEST_CHUNK : LARGEST_CHUNK;
        size_t chunk_size = sizeof(void *) + (size > usual ? size : usual);
        void **chunk = memory_allocate_mapped(chunk_size);
        *chunk = table->chunks;
        table->chunks = chunk;
        table->free_space = (char *)(chunk + 1);
        table->free_space_end = (char *)chunk + chunk_size;
    }
    char *start = table->free_space;
    table->free_space += size;
    return name_with_text(start + head);
}

struct name *name_table_find(struct name_table *table, const char *text) {
    return search(table, query_for(text));
}

FAST_PATH struct name *intern(struct name_table *table, struct query query) {
    struct name *name = search(table, query);
    if (name) return name;

    struct name_index *index = RELAXED_LOAD(&table->index);
    if (unlikely(!index || table->count >= index->mask / 4 * 3))
        name_table_reserve(table, table->count / 2 + 1);
    name = allocate_name(table, query.length);
    memcpy(name->text, query.text, query.length + 1);
    race_release(table);
    place(RELAXED_LOAD(&table->index), name, query.hash);
    table->count++;
    return name;
}

struct name *name_table_intern(struct name_table *table, const char *text) {
    return intern(table, query_for(text));
}

// A batch is hashed, and its slots fetched, before any is probed, so that the cache misses overlap.
void name_table_intern_all(struct name_table *table, const char **texts, size_t count) {
    name_table_reserve(table, count);
    struct query batch[16];
    for (size_t length; count > 0; texts += length, count -= length) {
        length = count < COUNT_OF(batch) ? count : COUNT_OF(batch);
        struct name_index *index = RELAXED_LOAD(&table->index);
        for (size_t i = 0; i < length; i++) {
            batch[i] = query_for(texts[i]);
            __builtin_prefetch(&index->slots[batch[i].hash & index->mask]);
        }
        for (size_t i = 0; i < length; i++) texts[i] = intern(table, batch[i])->text;
    }
}
