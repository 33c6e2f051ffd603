// Sharing trails. The table holds one trail for each hash; another with the same hash is not shared.
#include "observe/heap/trail.h"

#include "base/map.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static struct map trails;

static const void *key_for(const void *const *frames, size_t count) {
    uintptr_t hash = 0;
    for (size_t i = 0; i < count; i++) hash = hash_with(hash, (uintptr_t)frames[i]);
    return (const void *)hash;
}

struct trail *trail_keep(const struct walked_stack *stack) {
    const void *key = key_for(stack->frames, stack->count);
    size_t size = stack->count * sizeof *stack->frames;
    struct trail *known = map_get(&trails, key), *trail = known;
    if (!known || known->count != stack->count || memcmp(known->frames, stack->frames, size) != 0) {
        trail = memory_allocate(sizeof *trail + size);
        trail->count = stack->count;
        memcpy(trail->frames, stack->frames, size);
        if (!known) map_insert(&trails, key, trail);
    }
    trail->users++;
    return trail;
}

void trail_drop(struct trail *trail) {
    if (!trail || --trail->users > 0) return;
    struct map_entry *entry = map_find(&trails, key_for(trail->frames, trail->count));
    if (entry && entry->value == trail) map_erase(&trails, entry);
    free(trail);
}
