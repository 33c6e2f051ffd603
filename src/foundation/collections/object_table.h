// A Table whose keys are retained objects, compared by -hash and -isEqual:. In a TABLE_OF_OBJECTS
// the values are retained too. User code runs only while the table is consistent: before an entry
// is added, and after it is removed.
#pragma once

#import "foundation/collections/member.h"
#import "foundation/collections/table.h"

typedef void (^EntryBlock)(id key, id value, BOOL *stop);

// A capacity is only a hint, so no more than this is set aside for one.
enum { LARGEST_CAPACITY_HINT = 1 << 22 };

static inline uint32_t object_hash(id object) { return table_hash([object hash]); }

static inline bool object_keys_equal(id wanted, id key, const void *context) {
    return members_equal(wanted, key);
}

static inline NSUInteger object_table_find_hashed(const Table *table, uint32_t hash, id key) {
    return table_find(table, hash, key, object_keys_equal, NULL);
}

// The entry for `key`, which may be nil, or NSNotFound.
static inline NSUInteger object_table_find(const Table *table, id key) {
    return key && table->count > 0 ? object_table_find_hashed(table, object_hash(key), key) : NSNotFound;
}

// The entry for `key`, which is added at the end, with a zero value, if it is absent.
static inline NSUInteger object_table_add(Table *table, id key) {
    uint32_t hash = object_hash(key);
    NSUInteger entry = object_table_find_hashed(table, hash, key);
    if (entry != (NSUInteger)NSNotFound) return entry;
    table_append(table, hash, member_retain(key), nil);
    return table->count - 1;
}

void object_table_remove(Table *table, NSUInteger entry);
void object_table_copy(Table *copy, const Table *table);
void object_table_clear(Table *table);
void object_table_visit(const Table *table, ReferenceVisitor visit, void *context);

// The block may replace values, and remove the entry that it is given.
void object_table_enumerate(const Table *table, EntryBlock NS_NOESCAPE block);

#define SCOPED_OBJECT_TABLE __attribute__((cleanup(object_table_clear))) Table

// Declares a concrete class for hashed.inc.
#define HASHED_CLASS(name, superclass)                                                                       \
    @interface name : superclass <SelkieStrongReferences> {                                                  \
      @public                                                                                                \
        Table _table;                                                                                        \
    }                                                                                                        \
    @end
