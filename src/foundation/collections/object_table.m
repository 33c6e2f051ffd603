// The operations of object_table.h that touch the ownership of whole entries.
#import "foundation/collections/object_table.h"

static uint32_t count_of_object_values(const Table *table) {
    return table->kind == TABLE_OF_OBJECTS ? table->count : 0;
}

static id object_value(const Table *table, NSUInteger entry) {
    return table->kind == TABLE_OF_OBJECTS ? table->values[entry] : nil;
}

void object_table_remove(Table *table, NSUInteger entry) {
    id key = table->keys[entry];
    id value = object_value(table, entry);
    table_remove(table, entry);
    member_release(key);
    member_release(value);
}

void object_table_copy(Table *copy, const Table *table) {
    table_copy(copy, table);
    members_retain(copy->keys, copy->keys, copy->count);
    members_retain(copy->values, copy->values, count_of_object_values(copy));
}

void object_table_clear(Table *table) {
    if (!table->keys) return;
    Table contents = table_take(table);
    members_release(contents.keys, contents.count);
    members_release(contents.values, count_of_object_values(&contents));
    table_free(&contents);
}

void object_table_visit(const Table *table, ReferenceVisitor visit, void *context) {
    members_visit(table->keys, table->count, visit, context);
    members_visit(table->values, count_of_object_values(table), visit, context);
}

void object_table_enumerate(const Table *table, EntryBlock NS_NOESCAPE block) {
    BOOL stop = NO;
    for (uint32_t entry = 0, unseen = table->count; unseen > 0 && entry < table->count && !stop; unseen--) {
        id key = table->keys[entry];
        block(key, object_value(table, entry), &stop);
        // If the block removed the entry, an unseen one has taken its place.
        if (entry < table->count && table->keys[entry] == key) entry++;
    }
}
