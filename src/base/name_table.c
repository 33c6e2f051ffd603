// Interning. The index is open-addressed and at most 3/4 full. A slot holds a name's address with 16 bits
// of its hash on top, so that a probe rarely touches a name other than the one it seeks.
#include "base/name_table.h"

#include "base/compiler.h"
#include "base/memory.h"
#include "base/sanitizer.h"

#include <stdlib.h>
#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

enum {
    SHORT_NAME = 15,
    ADDRESS_BITS = 48,
    SMALLEST_INDEX = 256,
    USUAL_INDEX = 16384, // enough for a Foundation, and reached in few steps
    SMALLEST_CHUNK = 8192,
    LARGEST_CHUNK = 65536,
    CACHE_SPAN = 1024, // of the largest method cache that is allowed to fill up
    BATCH = 16,
    LARGEST_MEMO = 4096,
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

// Method caches are indexed by the addresses of names. So that a run of names falls into different buckets,
// it goes on in a new block at the bucket where it left off.
static void continue_in(struct name_table *table, char *start, char *end) {
    size_t skip = ((uintptr_t)table->free_space - (uintptr_t)start) % CACHE_SPAN;
    if (skip >= (size_t)(end - start)) return;
    table->free_space = start + skip;
    table->free_space_end = end;
}

void name_table_reserve(struct name_table *table, size_t extra) {
    struct name_index *old = RELAXED_LOAD(&table->index);
    size_t capacity = old ? old->mask + 1 : SMALLEST_INDEX, needed = (table->count + extra) * 4 / 3 + 1;
    if (old && capacity >= needed) return;
    if (old && 8 * capacity <= USUAL_INDEX) capacity *= 8;
    while (capacity < needed) capacity *= 2;

    size_t size = sizeof *old + capacity * sizeof old->slots[0], block_size = memory_mapped_size(size);
    struct name_index *index = memory_allocate_mapped(block_size);
    continue_in(table, (char *)index + size, (char *)index + block_size);
    index->outgrown = old;
    index->mask = capacity - 1;
    for (size_t i = 0; old && i <= old->mask; i++) {
        __builtin_prefetch(name_in(RELAXED_LOAD(&old->slots[(i + BATCH) & old->mask])));
        uintptr_t slot = RELAXED_LOAD(&old->slots[i]);
        if (slot) place(index, name_in(slot), query_for(name_in(slot)->text).hash);
    }
    RELEASE_STORE(&table->index, index);
}

// For the caches' sake too, a name takes an odd number of words, and all short ones are equally large.
static struct name *allocate_name(struct name_table *table, size_t length) {
    size_t head = table->has_no_values ? table->prefix : sizeof(struct name);
    size_t size = ROUND_UP(head + (length < SHORT_NAME ? SHORT_NAME : length) + 1, 8) | 8;
    if ((size_t)(table->free_space_end - table->free_space) < size) {
        // Chunks are chained through their first word: leak checkers cannot read the tagged slots.
        size_t usual = table->count < SMALLEST_CHUNK / 8 ? SMALLEST_CHUNK : LARGEST_CHUNK;
        size_t chunk_size = sizeof(void *) + CACHE_SPAN + (size > usual ? size : usual);
        void **chunk = memory_allocate_mapped(chunk_size);
        *chunk = table->chunks;
        table->chunks = chunk;
        continue_in(table, (char *)(chunk + 1), (char *)chunk + chunk_size);
    }
    char *start = table->free_space;
    table->free_space += size;
    return name_with_text(start + head);
}

struct name *name_table_find(struct name_table *table, const char *text) {
    return search(table, query_for(text));
}

// The index must have room.
FAST_PATH struct name *add(struct name_table *table, struct query query) {
    struct name *name = allocate_name(table, query.length);
    memcpy(name->text, query.text, query.length + 1);
    race_release(table);
    place(RELAXED_LOAD(&table->index), name, query.hash);
    table->count++;
    return name;
}

struct name *name_table_intern(struct name_table *table, const char *text) {
    struct query query = query_for(text);
    struct name *name = search(table, query);
    if (name) return name;
    name_table_reserve(table, 1);
    return add(table, query);
}

// Linkers merge equal strings, so a text that many files use comes up again and again at one address.
struct memo {
    size_t mask;
    struct repeat {
        const char *text, *interned;
    } * repeats;
};

static struct memo memo_for(size_t texts) {
    size_t capacity = 1;
    while (capacity < texts / 16 && capacity < LARGEST_MEMO) capacity *= 2;
    return (struct memo){capacity - 1, memory_allocate(capacity * sizeof(struct repeat))};
}

static struct repeat *repeat_of(struct memo memo, const char *text) {
    return &memo.repeats[(uintptr_t)text / 8 & memo.mask];
}

// A batch is hashed, and its slots fetched, before any is probed, so that the cache misses overlap.
void name_table_intern_all(struct name_table *table, const char **first, size_t count, size_t stride) {
    name_table_reserve(table, count);
    struct name_index *index = RELAXED_LOAD(&table->index);
    struct memo memo = memo_for(count);
    for (char *next = (char *)first, *end = next + count * stride; next < end;) {
        struct query queries[BATCH];
        const char **places[BATCH];
        size_t length = 0;
        for (; length < BATCH && next < end; next += stride) {
            const char **text = (const char **)next;
            if (repeat_of(memo, *text)->text == *text) {
                *text = repeat_of(memo, *text)->interned;
            } else if (*text) {
                queries[length] = query_for(*text);
                __builtin_prefetch(&index->slots[queries[length].hash & index->mask]);
                places[length++] = text;
            }
        }
        for (size_t i = 0; i < length; i++) {
            struct name *name = search(table, queries[i]);
            if (name) *repeat_of(memo, queries[i].text) = (struct repeat){queries[i].text, name->text};
            *places[i] = (name ? name : add(table, queries[i]))->text;
        }
    }
    free(memo.repeats);
}
