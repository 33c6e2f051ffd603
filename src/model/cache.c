// Writing the method cache. cache.h has the protocol.
//
// A table has a power of two of home buckets, and an eighth more for probes to run into. An entry that is not
// in its home is a guest, and reaching it usually costs a mispredicted branch; but a dense table is quicker
// to read. So it is collisions that make a table grow: if a table that is still small would part the two
// keys, or if it is crowded. Without them it is left to fill up, unless it is large: a removal goes through a
// whole run.
#include "model/cache.h"

#include "base/memory.h"
#include "base/read_mostly.h"
#include "base/switches.h"
#include "model/seam.h"

enum { FEWEST_HOMES = 8, SMALL_TABLE = 64, LARGE_TABLE = 256 }; // in homes

typedef _Atomic(Method) bucket;

static struct objc_method vacant = {.imp = ABI_MISSING_IMP};
__attribute__((visibility("default"))) bucket empty_cache[1] = {&vacant};

static struct map refusers; // the classes that may have negative entries

struct table {
    bucket *buckets;
    size_t homes;
};

static struct table table_of(Class cls) {
    Class holder = class_record(cls)->cache_holder;
    return (struct table){RELAXED_LOAD(&holder->buckets),
                          RELAXED_LOAD(&holder->bucket_mask) / sizeof(bucket) + 1};
}

Class cache_make_holder(Class cls) {
    Class holder = class_own(cls, memory_allocate(sizeof *holder));
    atomic_init(&holder->buckets, empty_cache);
    return holder;
}

static size_t length_of(struct table table) { return table.homes + table.homes / 8 + 1; }

static size_t home_of(struct table table, selector_key key) {
    return (uintptr_t)key / sizeof(bucket) & (table.homes - 1);
}

static Method method_at(struct table table, size_t index) { return RELAXED_LOAD(&table.buckets[index]); }

// A method takes its home from a guest, so that one collision displaces one entry and not a whole run.
// Fails if the probe reaches the last bucket.
static bool place(struct table table, Method method) {
    size_t home = home_of(table, method->key), end = home;
    while (method_at(table, end) != &vacant) end++;
    if (end == length_of(table) - 1) return false;
    bool evicts = end != home && home_of(table, method_at(table, home)->key) != home;
    if (evicts) RELEASE_STORE(&table.buckets[end], method_at(table, home));
    RELEASE_STORE(&table.buckets[evicts ? home : end], method);
    return true;
}

static bool copy_entries(struct table from, struct table to) {
    for (size_t i = 0; i < length_of(to); i++) atomic_init(&to.buckets[i], &vacant);
    for (size_t i = 0; from.homes > 1 && i < length_of(from); i++)
        if (method_at(from, i) != &vacant && !place(to, method_at(from, i))) return false;
    return true;
}

// A class with many methods of its own would only leave a trail of outgrown tables.
static size_t first_homes(Class cls) {
    size_t homes = FEWEST_HOMES;
    while (homes / 2 < class_record(cls)->methods.count && homes < SMALL_TABLE) homes *= 2;
    return homes;
}

static struct table grow(Class cls, size_t homes) {
    struct table old = table_of(cls), table = {NULL, homes};
    for (;; table.homes *= 2) {
        table.buckets = read_mostly_allocate(length_of(table) * sizeof(bucket));
        if (copy_entries(old, table)) break;
        read_mostly_free(table.buckets);
    }
    if (old.buckets != empty_cache) class_own_read_mostly(cls, old.buckets);
    LOG_IF(OBJC_PRINT_CACHE_SETUP, "CACHES: %s: growing to %zu buckets", class_record(cls)->name,
           table.homes);
    Class holder = class_record(cls)->cache_holder;
    RELEASE_STORE(&holder->buckets, table.buckets);
    RELEASE_STORE(&holder->bucket_mask, (uint32_t)((table.homes - 1) * sizeof(bucket)));
    return table;
}

static size_t count_guests(struct table table) {
    size_t guests = 0;
    for (size_t i = 0; i < length_of(table); i++)
        guests += method_at(table, i) != &vacant && home_of(table, method_at(table, i)->key) != i;
    return guests;
}

static bool is_crowded(struct table table, size_t count, bool collides) {
    bool is_large = table.homes >= LARGE_TABLE;
    if (count >= table.homes / 4 * 3) return collides || is_large;
    return collides && count >= table.homes / 8 * 3 && (is_large || count_guests(table) >= count / 16);
}

// How many homes the table should have before it takes the key.
static size_t homes_for(Class cls, struct table table, selector_key key) {
    if (table.buckets == empty_cache) return first_homes(cls);
    selector_key rival = method_at(table, home_of(table, key))->key;
    for (struct table roomier = {NULL, 2 * table.homes}; rival && roomier.homes <= SMALL_TABLE;
         roomier.homes *= 2)
        if (home_of(roomier, key) != home_of(roomier, rival)) return roomier.homes;
    return is_crowded(table, class_record(cls)->cache_count, rival != NULL) ? 2 * table.homes : table.homes;
}

void cache_fill(Class cls, Method method) {
    struct table table = table_of(cls);
    size_t homes = homes_for(cls, table, method->key);
    if (homes > table.homes) table = grow(cls, homes);
    while (!place(table, method)) table = grow(cls, 2 * table.homes);
    class_record(cls)->cache_count++;
}

void cache_refuse(Class cls, selector_key key) {
    static struct map refusals; // all classes share one negative entry for each key
    Method refusal = map_get(&refusals, key);
    if (!refusal) {
        refusal = read_mostly_allocate(sizeof *refusal);
        refusal->key = key;
        atomic_init(&refusal->imp, ABI_MISSING_IMP);
        map_insert(&refusals, key, refusal);
    }
    if (class_record(cls)->extras->refused_keys.count == 0) map_put(&refusers, cls, cls);
    list_append(&class_edit_extras(cls)->refused_keys, key);
    cache_fill(cls, refusal);
}

Method cache_vacant_method(void) { return &vacant; }

void cache_destroy(Class cls) {
    map_take(&refusers, cls);
    if (table_of(cls).buckets != empty_cache) read_mostly_free(table_of(cls).buckets);
}

struct list cache_contents(Class cls) {
    class_realize_locked(cls);
    struct table table = table_of(cls);
    struct list methods = {0};
    for (size_t i = 0; i + 1 < length_of(table); i++)
        if (method_at(table, i) != &vacant) list_append(&methods, method_at(table, i));
    return methods;
}

void cache_forget(Class cls, selector_key key) {
    struct table table = table_of(cls);
    size_t gap = home_of(table, key);
    for (; method_at(table, gap)->key != key; gap++)
        if (method_at(table, gap) == &vacant) return;

    // Later entries of the run move back, unless that would put one before its home.
    for (size_t i = gap + 1; method_at(table, i) != &vacant; i++) {
        if (home_of(table, method_at(table, i)->key) > gap) continue;
        RELEASE_STORE(&table.buckets[gap], method_at(table, i));
        gap = i;
    }
    RELEASE_STORE(&table.buckets[gap], &vacant);
    class_record(cls)->cache_count--;
}

void cache_forget_refusals(Class cls) {
    if (class_record(cls)->extras->refused_keys.count == 0) return;
    struct list *refused = &class_edit_extras(cls)->refused_keys;
    while (refused->count > 0) cache_forget(cls, refused->items[--refused->count]);
}

void caches_forget_refusals(void) {
    MAP_FOR_EACH(entry, &refusers) cache_forget_refusals(entry->value);
    map_clear(&refusers);
}

void cache_forget_all(Class cls) {
    struct class_record *record = class_record(cls);
    if (record->cache_count == 0) return;
    LOG_IF(OBJC_PRINT_CACHE_SETUP, "CACHES: %s: dropping %u entries", record->name, record->cache_count);
    struct table table = table_of(cls);
    for (size_t i = 0; i < length_of(table); i++) RELEASE_STORE(&table.buckets[i], &vacant);
    record->cache_count = 0;
    if (record->extras->refused_keys.count > 0) class_edit_extras(cls)->refused_keys.count = 0;
}
