// The storage of NSHashTable and NSMapTable: a Table of words, held as holding.h describes.
//
// An entry whose weak key or value has died is invisible. Such entries are swept out by an addition,
// once the table has doubled since the last sweep, so reading never changes the table.
#pragma once

#import "foundation/collections/holding.h"
#import "foundation/collections/table.h"

typedef struct {
    Table table;
    Holding keys, values;
    NSUInteger sweep_count;
} PointerTable;

// Takes linear time if anything is weak, since only live entries count.
NSUInteger pointer_table_count(const PointerTable *table);

// The stored key equal to `key`, or its value; nil if there is none.
id pointer_table_key(const PointerTable *table, id key);
id pointer_table_value(const PointerTable *table, id key);

// Whether there is an entry for `key`. Keeps no weak key alive.
bool pointer_table_contains(const PointerTable *table, id key);

// An existing key is kept, and its value replaced. A NULL key is ignored, unless keys are integers.
void pointer_table_set(PointerTable *table, id key, id value);
void pointer_table_remove(PointerTable *table, id key);
void pointer_table_clear(PointerTable *table);

// Makes the zeroed `copy` hold the live entries of `table`, in the same way.
void pointer_table_copy(PointerTable *copy, const PointerTable *table);

// Gives the live keys to for...in.
NSUInteger pointer_table_enumerate(PointerTable *table, NSFastEnumerationState *state, id *buffer);

// The contents, a line for each entry, under the heading `name`.
NSString *pointer_table_describe(const PointerTable *table, NSString *name);

void pointer_table_visit(const PointerTable *table, ReferenceVisitor visit, void *context);
