// The table behind a map. Its capacity is a power of two, and it is between 1/8 and 3/4 full unless it is of
// the smallest size, so every probe ends at an empty slot.
#include "base/map.h"

#include "base/memory.h"

#include <stdlib.h>

enum { SMALLEST_CAPACITY = 8 };

// The low bits of the hash, so that copying one map into a smaller one does not pile entries up.
static uint32_t home_of(const struct map *map, const void *key) {
    return (uint32_t)(((uintptr_t)key * 0x9e3779b97f4a7c15) >> 32) & (map->capacity - 1);
}

static struct map_entry *slot_for(const struct map *map, const void *key) {
    uint32_t index = home_of(map, key);
    while (map->table[index].value && map->table[index].key != key) index = (index + 1) & (map->capacity - 1);
    return &map->table[index];
}

static void resize(struct map *map, uint32_t capacity) {
    struct map old = *map;
    map->table = memory_allocate(capacity * sizeof(struct map_entry));
    map->capacity = capacity;
    for (uint32_t i = 0; i < old.capacity; i++)
        if (old.table[i].value) *slot_for(map, old.table[i].key) = old.table[i];
    free(old.table);
}

struct map_entry *map_find_in_table(const struct map *map, const void *key) {
    struct map_entry *slot = slot_for(map, key);
    return slot->value ? slot : NULL;
}

void map_insert_in_table(struct map *map, const void *key, const void *value) {
    if (map->count >= map->capacity / 4 * 3)
        resize(map, map->capacity ? 2 * map->capacity : SMALLEST_CAPACITY);
    *slot_for(map, key) = (struct map_entry){key, (void *)value};
    map->count++;
}

// Moves later entries of the run back into the gap, unless that would put one before its home.
static void close_gap(struct map *map, uint32_t gap) {
    uint32_t mask = map->capacity - 1;
    for (uint32_t i = (gap + 1) & mask; map->table[i].value; i = (i + 1) & mask) {
        if (((i - home_of(map, map->table[i].key)) & mask) < ((i - gap) & mask)) continue;
        map->table[gap] = map->table[i];
        gap = i;
    }
    map->table[gap].value = NULL;
}

void map_erase_with_table(struct map *map, struct map_entry *entry) {
    if (entry == &map->first) {
        entry->value = NULL;
    } else {
        close_gap(map, (uint32_t)(entry - map->table));
        map->count--;
    }
    if (map_count(map) == 0)
        map_clear(map);
    else if (map->capacity > SMALLEST_CAPACITY && map->count < map->capacity / 8)
        resize(map, map->capacity / 2);
}

void map_clear(struct map *map) {
    free(map->table);
    *map = (struct map){0};
}

struct map_entry *map_next(struct map *map, struct map_entry *entry) {
    if (!entry && map->first.value) return &map->first;
    size_t index = !entry || entry == &map->first ? 0 : (size_t)(entry - map->table) + 1;
    for (; index < map->capacity; index++)
        if (map->table[index].value) return &map->table[index];
    return NULL;
}
