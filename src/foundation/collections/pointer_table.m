// The operations of pointer_table.h. A member is discarded only once it is out of the table,
// because -dealloc may use the collection.
#import "foundation/collections/pointer_table.h"

#import <Foundation/NSString.h>

enum { FIRST_SWEEP_COUNT = 8 };

static bool has_weak_part(const PointerTable *table) {
    return table->keys.ownership == OWNS_WEAK_VARIABLE || table->values.ownership == OWNS_WEAK_VARIABLE;
}

static id value_word(const Table *table, NSUInteger entry) {
    return table->values ? table->values[entry] : nil;
}

static bool has_died(const PointerTable *table, NSUInteger entry) {
    return holding_has_died(table->keys, table->table.keys[entry]) ||
           holding_has_died(table->values, value_word(&table->table, entry));
}

// Returns whether the entry is alive. If so, its weak parts last until the pool drains.
static bool load_entry(const PointerTable *table, NSUInteger entry, id *key, id *value) {
    id key_word = table->table.keys[entry];
    id word = value_word(&table->table, entry);
    *key = holding_load(table->keys, key_word);
    *value = holding_load(table->values, word);
    return (*key || !key_word) && (*value || !word);
}

static bool key_matches(id wanted, id word, const void *table) {
    return holding_matches(((const PointerTable *)table)->keys, word, wanted);
}

static NSUInteger find_hashed(const PointerTable *table, uint32_t hash, id key) {
    return table_find(&table->table, hash, key, key_matches, table);
}
static uint32_t hash_key(const PointerTable *table, id key) {
    return table_hash(holding_hash(table->keys, key));
}
static NSUInteger find(const PointerTable *table, id key) {
    return find_hashed(table, hash_key(table, key), key);
}

NSUInteger pointer_table_count(const PointerTable *table) {
    if (!has_weak_part(table)) return table->table.count;
    NSUInteger count = 0;
    for (NSUInteger entry = 0; entry < table->table.count; entry++) count += !has_died(table, entry);
    return count;
}

id pointer_table_key(const PointerTable *table, id key) {
    NSUInteger entry = find(table, key);
    return entry == (NSUInteger)NSNotFound ? nil : holding_load(table->keys, table->table.keys[entry]);
}

id pointer_table_value(const PointerTable *table, id key) {
    NSUInteger entry = find(table, key);
    return entry == (NSUInteger)NSNotFound ? nil
                                           : holding_load(table->values, value_word(&table->table, entry));
}

bool pointer_table_contains(const PointerTable *table, id key) {
    return find(table, key) != (NSUInteger)NSNotFound;
}

static void discard_entry(const PointerTable *table, id key_word, id word) {
    holding_discard(table->keys, key_word);
    holding_discard(table->values, word);
}

static void remove_entry(PointerTable *table, NSUInteger entry) {
    id key_word = table->table.keys[entry];
    id word = value_word(&table->table, entry);
    table_remove(&table->table, entry);
    discard_entry(table, key_word, word);
}

static void sweep(PointerTable *table) {
    table->sweep_count = NSUIntegerMax; // no second sweep from inside a -dealloc
    for (NSUInteger entry = 0; entry < table->table.count;) {
        if (has_died(table, entry))
            remove_entry(table, entry);
        else
            entry++;
    }
    table->sweep_count = 2 * (NSUInteger)table->table.count;
}

void pointer_table_set(PointerTable *table, id key, id value) {
    if (!key && table->keys.personality != NSPointerFunctionsIntegerPersonality) return;
    uint32_t hash = hash_key(table, key);
    // Copying runs user code, so it comes before the search whose result is used.
    id word = holding_store(table->values, value);
    NSUInteger entry = NSNotFound;
    @try {
        entry = find_hashed(table, hash, key);
        if (entry == (NSUInteger)NSNotFound)
            table_append(&table->table, hash, holding_store(table->keys, key), word);
    } @catch (...) {
        holding_discard(table->values, word);
        @throw;
    }
    if (entry == (NSUInteger)NSNotFound) {
        if (has_weak_part(table) &&
            table->table.count > MAX(table->sweep_count, (NSUInteger)FIRST_SWEEP_COUNT))
            sweep(table);
    } else if (table->table.values) {
        holding_replace(table->values, &table->table.values[entry], word);
    }
}

void pointer_table_remove(PointerTable *table, id key) {
    NSUInteger entry = find(table, key);
    if (entry != (NSUInteger)NSNotFound) remove_entry(table, entry);
}

void pointer_table_clear(PointerTable *table) {
    Table contents = table_take(&table->table);
    table->sweep_count = 0;
    for (NSUInteger entry = 0; entry < contents.count; entry++)
        discard_entry(table, contents.keys[entry], value_word(&contents, entry));
    table_free(&contents);
}

void pointer_table_copy(PointerTable *copy, const PointerTable *table) {
    copy->keys = holding_for_copy(table->keys);
    copy->values = holding_for_copy(table->values);
    copy->table.kind = table->table.kind;
    @autoreleasepool {
        id key = nil;
        id value = nil;
        for (NSUInteger entry = 0; entry < table->table.count; entry++)
            if (load_entry(table, entry, &key, &value)) pointer_table_set(copy, key, value);
    }
}

NSUInteger pointer_table_enumerate(PointerTable *table, NSFastEnumerationState *state, id *buffer) {
    if (!has_weak_part(table))
        return members_enumerate(state, table->table.keys, table->table.count, &table->table.mutations);
    // One at a time: a batch would outlive a pool that the loop's body drains.
    state->mutationsPtr = &table->table.mutations;
    state->itemsPtr = buffer;
    id value = nil;
    while (state->state < table->table.count)
        if (load_entry(table, state->state++, buffer, &value)) return 1;
    return 0;
}

NSString *pointer_table_describe(const PointerTable *table, NSString *name) {
    NSMutableString *text = [NSMutableString stringWithFormat:@"%@ {\n", name];
    id key = nil;
    id value = nil;
    for (NSUInteger entry = 0; entry < table->table.count; entry++) {
        if (!load_entry(table, entry, &key, &value)) continue;
        [text appendFormat:@"[%lu] %@", entry, holding_describe(table->keys, key)];
        if (table->table.values) [text appendFormat:@" -> %@", holding_describe(table->values, value)];
        [text appendString:@"\n"];
    }
    [text appendString:@"}\n"];
    return text;
}

void pointer_table_visit(const PointerTable *table, ReferenceVisitor visit, void *context) {
    holding_visit(table->keys, table->table.keys, table->table.count, visit, context);
    if (table->table.values)
        holding_visit(table->values, table->table.values, table->table.count, visit, context);
}
