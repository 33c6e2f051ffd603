// The concrete dictionaries, under Apple's names, and the placeholder that chooses between them.
// The placeholder fills a table before it makes an object, so an exception leaves nothing behind.
#import "foundation/collections/dictionary.h"

#import "foundation/collections/enumerator.h"
#import "foundation/collections/errors.h"
#include "foundation/support/memory.h"
#import "foundation/support/singleton.h"

HASHED_CLASS(__NSDictionary0, NSDictionary)
HASHED_CLASS(__NSSingleEntryDictionaryI, NSDictionary)
HASHED_CLASS(__NSDictionaryI, NSDictionary)
HASHED_CLASS(__NSDictionaryM, NSMutableDictionary)

@interface __NSPlaceholderDictionary : NSMutableDictionary
@end

DECLARE_CLASS_SYMBOL(__NSDictionary0);
DECLARE_CLASS_SYMBOL(__NSPlaceholderDictionary);

static struct {
    Singleton header;
    Table table;
} empty = {.header = {&CLASS_SYMBOL(__NSDictionary0)}};

// What clang loads for @{}.
FOUNDATION_EXPORT const id __NSDictionary0__;
const id __NSDictionary0__ = (id)&empty;

static Singleton placeholders[2] = {{&CLASS_SYMBOL(__NSPlaceholderDictionary)},
                                    {&CLASS_SYMBOL(__NSPlaceholderDictionary)}};

id dictionary_placeholder(bool is_mutable) { return (id)&placeholders[is_mutable]; }

static inline id value_for_key(const Table *table, id key) {
    NSUInteger entry = object_table_find(table, key);
    return entry == (NSUInteger)NSNotFound ? nil : table->values[entry];
}

static inline void put(Table *table, id key, id value, bool replaces) {
    uint32_t hash = object_hash(key);
    NSUInteger entry = object_table_find_hashed(table, hash, key);
    if (entry == (NSUInteger)NSNotFound) {
        id copy = is_tagged_number(key) ? key : [key copyWithZone:NULL];
        table_append(table, hash, copy, member_retain(value));
    } else if (replaces) {
        member_replace(&table->values[entry], value);
    }
}

static void remove_key(Table *table, id key) {
    NSUInteger entry = object_table_find(table, key);
    if (entry != (NSUInteger)NSNotFound) object_table_remove(table, entry);
}

@implementation __NSPlaceholderDictionary
SINGLETON_METHODS

- (instancetype)initWithSelkieTable:(Table *)table {
    Class cls = Nil;
    if (self == dictionary_placeholder(true))
        cls = [__NSDictionaryM class];
    else if (table->count == 0)
        return __NSDictionary0__;
    else
        cls = table->count == 1 ? [__NSSingleEntryDictionaryI class] : [__NSDictionaryI class];
    __NSDictionaryI *dictionary = checked_instance(cls, 0);
    dictionary->_table = table_take(table);
    return (id)dictionary;
}

- (instancetype)init {
    return [self initWithSelkieTable:&(Table){0}];
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
    SCOPED_OBJECT_TABLE table = {0};
    table_reserve(&table, MIN(capacity, (NSUInteger)LARGEST_CAPACITY_HINT));
    return [self initWithSelkieTable:&table];
}

// Of equal keys, an immutable dictionary keeps the first one's value and a mutable one the last's.
- (instancetype)initWithObjects:(const id[])objects
                        forKeys:(const id<NSCopying>[])keys
                          count:(NSUInteger)count {
    require_objects(self, _cmd, objects, count);
    require_objects(self, _cmd, keys, count);
    SCOPED_OBJECT_TABLE table = {0};
    table_reserve(&table, count);
    for (NSUInteger i = 0; i < count; i++)
        put(&table, keys[i], objects[i], self == dictionary_placeholder(true));
    return [self initWithSelkieTable:&table];
}

- (instancetype)initWithDictionary:(NSDictionary *)other {
    const Table *original = [other _selkie_table];
    if (!original) return [super initWithDictionary:other];
    SCOPED_OBJECT_TABLE table = {0};
    object_table_copy(&table, original);
    return [self initWithSelkieTable:&table];
}

@end

// NOLINTBEGIN(readability-duplicate-include): each class includes its own copy of the methods.
@implementation __NSDictionary0
SINGLETON_METHODS
#include "foundation/collections/concrete_dictionary.inc"

- (id)copyWithZone:(NSZone *)zone {
    return self;
}
@end

@implementation __NSSingleEntryDictionaryI
#include "foundation/collections/concrete_dictionary.inc"

- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}
@end

@implementation __NSDictionaryI
#include "foundation/collections/concrete_dictionary.inc"

- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}
@end

@implementation __NSDictionaryM
#include "foundation/collections/concrete_dictionary.inc"

- (void)setObject:(id)object forKey:(id)key {
    require_non_nil(self, _cmd, key, "key");
    if (!object) raise_invalid(self, _cmd, @"object cannot be nil (key: %@)", key);
    put(&_table, key, object, true);
}

- (void)setObject:(id)object forKeyedSubscript:(id)key {
    require_non_nil(self, _cmd, key, "key");
    if (object)
        put(&_table, key, object, true);
    else
        remove_key(&_table, key);
}

- (void)removeObjectForKey:(id)key {
    require_non_nil(self, _cmd, key, "key");
    remove_key(&_table, key);
}

- (void)removeAllObjects {
    object_table_clear(&_table);
}

@end
// NOLINTEND(readability-duplicate-include)
