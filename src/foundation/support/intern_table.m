// Open addressing with linear probing; an array is never more than half full.
#include "foundation/support/intern_table.h"
#include "base/sanitizer.h"
#include "foundation/support/memory.h"
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

typedef struct {
    void *record;
    size_t length;
    char name[];
} Entry;

typedef struct InternArray {
    struct InternArray *outgrown;
    size_t capacity;
    _Atomic(Entry *) entries[];
} InternArray;

static pthread_mutex_t writers_lock = PTHREAD_MUTEX_INITIALIZER;

void *intern_allocate(size_t size) {
    enum { CACHE_LINE = 64 };
    size_t rounded = (size + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
    void *block = aligned_alloc(CACHE_LINE, rounded);
    if (!block) memory_exhausted(rounded);
    return memset(block, 0, rounded);
}

// Returns the entry for `name`, or NULL; `index` is where it is or would go.
static Entry *probe(InternArray *array, const char *name, size_t length, size_t *index) {
    for (size_t next = XXH3_64bits(name, length);; next++) {
        *index = next & (array->capacity - 1);
        Entry *entry = atomic_load_explicit(&array->entries[*index], memory_order_acquire);
        if (entry) race_acquire(entry);
        if (!entry || (entry->length == length && memcmp(entry->name, name, length) == 0)) return entry;
    }
}

static void insert(InternArray *array, Entry *entry) {
    size_t index;
    probe(array, entry->name, entry->length, &index);
    atomic_store_explicit(&array->entries[index], entry, memory_order_release);
}

static InternArray *grown(InternArray *old) {
    size_t capacity = old ? old->capacity * 2 : 64;
    size_t size = sizeof(InternArray) + capacity * sizeof(Entry *);
    InternArray *array = intern_allocate(size);
    array->outgrown = old;
    array->capacity = capacity;
    for (size_t i = 0; old && i < old->capacity; i++)
        if (old->entries[i]) insert(array, old->entries[i]);
    return array;
}

void *intern_table_find(InternTable *table, const char *name) {
    InternArray *array = atomic_load_explicit(&table->array, memory_order_acquire);
    size_t index;
    Entry *entry = array ? probe(array, name, strlen(name), &index) : NULL;
    return entry ? entry->record : NULL;
}

void *intern_table_add(InternTable *table, const char *name, void *record) {
    pthread_mutex_lock(&writers_lock);
    void *earlier = intern_table_find(table, name);
    if (!earlier) {
        size_t length = strlen(name);
        Entry *entry = intern_allocate(sizeof *entry + length + 1);
        entry->record = record;
        entry->length = length;
        memcpy(entry->name, name, length + 1);
        race_release(entry);
        InternArray *array = table->array;
        if (!array || table->count * 2 >= array->capacity) table->array = array = grown(array);
        insert(array, entry);
        table->count++;
    }
    pthread_mutex_unlock(&writers_lock);
    return earlier ? earlier : record;
}
