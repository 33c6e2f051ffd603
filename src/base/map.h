// A hash table from any word to a non-zero word. All zeroes is the empty map. Not thread-safe.
//
// One entry lives in the map itself, because most of the runtime's maps hold only one. The rest are in an
// open-addressed table with linear probing and no tombstones. The table shrinks as it empties, and an empty
// map owns no memory.
#pragma once

#include "base/compiler.h"

#include <stddef.h>
#include <stdint.h>

struct map_entry {
    const void *key;
    void *value; // NULL in an empty slot
};

struct map {
    struct map_entry first;
    struct map_entry *table;
    uint32_t capacity, count; // of the table alone
};

struct map_entry *map_find_in_table(const struct map *map, const void *key);
void map_insert_in_table(struct map *map, const void *key, const void *value);
void map_erase_with_table(struct map *map, struct map_entry *entry);
void map_clear(struct map *map);

// The entry stays valid until the next insertion or erasure. Its value may be changed, but not to NULL.
FAST_PATH struct map_entry *map_find(struct map *map, const void *key) {
    if (map->first.key == key && map->first.value) return &map->first;
    return map->count ? map_find_in_table(map, key) : NULL;
}

FAST_PATH void *map_get(struct map *map, const void *key) {
    struct map_entry *entry = map_find(map, key);
    return entry ? entry->value : NULL;
}

// `key` must be absent.
FAST_PATH void map_insert(struct map *map, const void *key, const void *value) {
    if (map->first.value)
        map_insert_in_table(map, key, value);
    else
        map->first = (struct map_entry){key, (void *)value};
}

FAST_PATH void map_erase(struct map *map, struct map_entry *entry) {
    if (map->table)
        map_erase_with_table(map, entry);
    else
        entry->value = NULL;
}

static inline void map_put(struct map *map, const void *key, const void *value) {
    struct map_entry *entry = map_find(map, key);
    if (entry)
        entry->value = (void *)value;
    else
        map_insert(map, key, value);
}

// Removes `key` and returns its value, or NULL.
FAST_PATH void *map_take(struct map *map, const void *key) {
    struct map_entry *entry = map_find(map, key);
    if (!entry) return NULL;
    void *value = entry->value;
    map_erase(map, entry);
    return value;
}

static inline size_t map_count(const struct map *map) { return map->count + (map->first.value != NULL); }

// The entry after `entry`, or the first if that is NULL. The map must not change meanwhile.
struct map_entry *map_next(struct map *map, struct map_entry *entry);

#define MAP_FOR_EACH(entry, map)                                                                             \
    for (struct map_entry * (entry) = map_next(map, NULL); (entry); (entry) = map_next(map, entry))
