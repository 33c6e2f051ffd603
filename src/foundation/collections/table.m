// Grows and edits a Table, keeping the invariants that table.h states.
#import "foundation/collections/table.h"

#import "foundation/support/memory.h"

#import <Foundation/NSException.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { FIRST_CAPACITY = 16, MAXIMUM_CAPACITY = 1 << 30, PREFETCH_DISTANCE = 16 };

static inline void index_entry(uint32_t *slots, uint32_t mask, uint32_t hash, uint32_t entry) {
    uint32_t place = hash & mask;
    while (slots[place] != 0) place = (place + 1) & mask;
    slots[place] = (hash & ~mask) | (entry + 1);
}

static uint32_t place_of_entry(const Table *table, uint32_t entry) {
    uint32_t place = table->hashes[entry] & table->mask;
    while ((table->slots[place] & table->mask) != entry + 1) place = (place + 1) & table->mask;
    return place;
}

// A large table is probed at random, so with small pages nearly every probe also misses the TLB.
static void *allocate_block(size_t size) {
    const uintptr_t huge_page = 2 << 20;
    void *block = checked_malloc(size);
    uintptr_t start = ((uintptr_t)block + huge_page - 1) & -huge_page;
    uintptr_t end = ((uintptr_t)block + size) & -huge_page;
    if (start < end) madvise((void *)start, end - start, MADV_HUGEPAGE);
    return block;
}

// Gives `table` a new block that holds the entries of `source`. The caller frees any old one.
static void build(Table *table, const Table *source, uint32_t capacity) {
    uint32_t mask = UINT32_MAX >> __builtin_clz(2 * capacity - 1);
    size_t slots_size = ((size_t)mask + 1) * sizeof(uint32_t);
    size_t word_count = (size_t)capacity * (table->kind == TABLE_WITHOUT_VALUES ? 1 : 2);
    table->keys = allocate_block(word_count * sizeof(id) + capacity * sizeof(uint32_t) + slots_size);
    table->values = table->kind == TABLE_WITHOUT_VALUES ? NULL : table->keys + capacity;
    table->hashes = (uint32_t *)(table->keys + word_count);
    table->slots = table->hashes + capacity;
    table->capacity = capacity;
    table->mask = mask;

    uint32_t count = table->count = source->count;
    if (count > 0) {
        memcpy(table->keys, source->keys, count * sizeof(id));
        if (table->values) memcpy(table->values, source->values, count * sizeof(id));
        memcpy(table->hashes, source->hashes, count * sizeof(uint32_t));
    }
    if (mask == source->mask) {
        memcpy(table->slots, source->slots, slots_size);
        return;
    }
    memset(table->slots, 0, slots_size);
    for (uint32_t entry = 0; entry < count; entry++) {
        if (entry + PREFETCH_DISTANCE < count)
            __builtin_prefetch(&table->slots[table->hashes[entry + PREFETCH_DISTANCE] & mask], 1);
        index_entry(table->slots, mask, table->hashes[entry], entry);
    }
}

void table_reserve(Table *table, NSUInteger capacity) {
    if (capacity <= table->capacity) return;
    if (capacity > MAXIMUM_CAPACITY)
        [NSException raise:NSMallocException
                    format:@"*** a hashed collection cannot hold more than %d members", MAXIMUM_CAPACITY];
    Table old = *table;
    build(table, &old, (uint32_t)capacity);
    free(old.keys);
}

void table_append(Table *table, uint32_t hash, id key, id value) {
    if (table->count == table->capacity) {
        NSUInteger next_power_of_two = (NSUInteger)2
                                       << (31 - __builtin_clz(table->count | FIRST_CAPACITY / 2));
        table_reserve(table, next_power_of_two);
    }
    uint32_t entry = table->count++;
    table->keys[entry] = key;
    if (table->values) table->values[entry] = value;
    table->hashes[entry] = hash;
    table->mutations++;
    index_entry(table->slots, table->mask, hash, entry);
}

// Empties a slot, and shifts back those after it that probing would no longer reach.
static void vacate(Table *table, uint32_t gap) {
    uint32_t mask = table->mask;
    for (uint32_t place = (gap + 1) & mask; table->slots[place] != 0; place = (place + 1) & mask) {
        uint32_t home = table->hashes[(table->slots[place] & mask) - 1];
        if (((place - home) & mask) >= ((place - gap) & mask)) {
            table->slots[gap] = table->slots[place];
            gap = place;
        }
    }
    table->slots[gap] = 0;
}

void table_remove(Table *table, NSUInteger entry) {
    vacate(table, place_of_entry(table, (uint32_t)entry));
    table->mutations++;
    uint32_t last = --table->count;
    if (entry == last) return;
    table->slots[place_of_entry(table, last)] -= last - (uint32_t)entry;
    table->keys[entry] = table->keys[last];
    if (table->values) table->values[entry] = table->values[last];
    table->hashes[entry] = table->hashes[last];
    // The next removal will need this slot.
    __builtin_prefetch(&table->slots[table->hashes[last - 1] & table->mask], 1);
}

void table_copy(Table *copy, const Table *table) {
    if (table->count > 0) build(copy, table, table->count);
}

Table table_take(Table *table) {
    Table contents = *table;
    *table = (Table){.kind = contents.kind, .mutations = contents.mutations + 1};
    return contents;
}

void table_free(Table *table) { free(table_take(table).keys); }
