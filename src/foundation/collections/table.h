// Table: the hash table behind every hashed collection. It stores words, and leaves hashing,
// equality and ownership to its user.
//
// Entries are dense: entry i is keys[i], values[i] and hashes[i], for i < count. They are in order
// of insertion, except that a removal moves the last entry into the gap. So enumerating reads an
// array, and neither growth nor removal runs user code.
//
// `slots` indexes the entries by linear probing, and is at most half full. A slot is 0, or holds
// its entry's number plus one in the bits of `mask` and the entry's hash in the others. There are
// no tombstones. All four arrays share the block at `keys`. All zeroes is an empty table.
#pragma once

#import <Foundation/NSObjCRuntime.h>

typedef enum { TABLE_OF_OBJECTS, TABLE_OF_WORDS, TABLE_WITHOUT_VALUES } TableKind;

typedef struct {
    id *keys;
    union {
        id *values;
        uintptr_t *words;
    };
    uint32_t *hashes;
    uint32_t *slots;
    uint32_t count, capacity, mask;
    TableKind kind;
    unsigned long mutations; // counts additions and removals
} Table;

typedef bool (*TableEquality)(id wanted, id key, const void *context);

// Spreads a hash, however poor, over the 32 bits that the table uses.
static inline uint32_t table_hash(NSUInteger hash) {
    __uint128_t product = (__uint128_t)hash * 0x9e3779b97f4a7c15;
    uint64_t folded = (uint64_t)(product >> 64) ^ (uint64_t)product;
    return (uint32_t)(folded >> 32);
}

// The entry for `wanted`, or NSNotFound. Reads the table afresh at each step, in case `equal`
// changes it.
__attribute__((always_inline)) static inline NSUInteger
table_find(const Table *table, uint32_t hash, id wanted, TableEquality equal, const void *context) {
    for (uint32_t probe = hash; table->count > 0; probe++) {
        uint32_t slot = table->slots[probe & table->mask];
        if (slot == 0) break;
        uint32_t entry = (slot & table->mask) - 1;
        if ((slot ^ hash) <= table->mask && equal(wanted, table->keys[entry], context) &&
            entry < table->count)
            return entry;
    }
    return NSNotFound;
}

// Makes room for `capacity` entries in all. Raises beyond 2^30.
void table_reserve(Table *table, NSUInteger capacity);

// Adds an entry at the end. The key must not be present.
void table_append(Table *table, uint32_t hash, id key, id value);

void table_remove(Table *table, NSUInteger entry);

// Gives the empty table `copy` the entries of `table`, which is of the same kind.
void table_copy(Table *copy, const Table *table);

// Moves the entries out, and leaves the table empty.
Table table_take(Table *table);

void table_free(Table *table);
