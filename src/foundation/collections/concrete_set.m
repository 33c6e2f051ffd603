// The sets that have storage: the concrete ones under Apple's names, with the placeholder that
// chooses between them, and NSCountedSet, whose table's values are counts and never zero.
#import "foundation/collections/set.h"

#import "foundation/collections/enumerator.h"
#import "foundation/collections/errors.h"
#include "foundation/support/memory.h"
#import "foundation/support/singleton.h"

HASHED_CLASS(__NSSingleObjectSetI, NSSet)
HASHED_CLASS(__NSSetI, NSSet)
HASHED_CLASS(__NSSetM, NSMutableSet)

@interface __NSPlaceholderSet : NSMutableSet
@end

DECLARE_CLASS_SYMBOL(__NSPlaceholderSet);
static Singleton placeholders[2] = {{&CLASS_SYMBOL(__NSPlaceholderSet)}, {&CLASS_SYMBOL(__NSPlaceholderSet)}};

id set_placeholder(bool is_mutable) { return (id)&placeholders[is_mutable]; }

@implementation __NSPlaceholderSet
SINGLETON_METHODS

- (instancetype)initWithSelkieTable:(Table *)table {
    Class cls = Nil;
    if (self == set_placeholder(true))
        cls = [__NSSetM class];
    else
        cls = table->count == 1 ? [__NSSingleObjectSetI class] : [__NSSetI class];
    __NSSetI *set = checked_instance(cls, 0);
    set->_table = table_take(table);
    return (id)set;
}

- (instancetype)init {
    return [self initWithCapacity:0];
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
    Table table = {.kind = TABLE_WITHOUT_VALUES};
    table_reserve(&table, MIN(capacity, (NSUInteger)LARGEST_CAPACITY_HINT));
    return [self initWithSelkieTable:&table];
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
    require_objects(self, _cmd, objects, count);
    SCOPED_OBJECT_TABLE table = {.kind = TABLE_WITHOUT_VALUES};
    table_reserve(&table, count);
    for (NSUInteger i = 0; i < count; i++) object_table_add(&table, objects[i]);
    return [self initWithSelkieTable:&table];
}

- (instancetype)initWithSet:(NSSet *)set {
    const Table *original = [set _selkie_table];
    if (!original || original->kind != TABLE_WITHOUT_VALUES) return [super initWithSet:set];
    Table table = {.kind = TABLE_WITHOUT_VALUES};
    object_table_copy(&table, original);
    return [self initWithSelkieTable:&table];
}

@end

// NOLINTBEGIN(readability-duplicate-include): each class includes its own copy of the methods.
@implementation __NSSingleObjectSetI
#include "foundation/collections/concrete_set.inc"

+ (instancetype)allocWithZone:(NSZone *)zone {
    return set_placeholder(false);
}
- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}
@end

@implementation __NSSetI
#include "foundation/collections/concrete_set.inc"

+ (instancetype)allocWithZone:(NSZone *)zone {
    return set_placeholder(false);
}
- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}
@end

@implementation __NSSetM
#include "foundation/collections/concrete_set.inc"

+ (instancetype)allocWithZone:(NSZone *)zone {
    return set_placeholder(true);
}

- (void)addObject:(id)object {
    require_non_nil(self, _cmd, object, "object");
    object_table_add(&_table, object);
}

- (void)removeObject:(id)object {
    require_non_nil(self, _cmd, object, "object");
    NSUInteger entry = object_table_find(&_table, object);
    if (entry != (NSUInteger)NSNotFound) object_table_remove(&_table, entry);
}

- (void)removeAllObjects {
    object_table_clear(&_table);
}
@end

@implementation NSCountedSet {
    Table _table;
}
#include "foundation/collections/concrete_set.inc"

+ (instancetype)allocWithZone:(NSZone *)zone {
    NSCountedSet *set = [super allocWithZone:zone];
    set->_table.kind = TABLE_OF_WORDS;
    return set;
}

- (id)copyWithZone:(NSZone *)zone {
    return [self mutableCopyWithZone:zone];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
    NSCountedSet *copy = [NSCountedSet new];
    object_table_copy(&copy->_table, &_table);
    return copy;
}

- (NSUInteger)countForObject:(id)object {
    NSUInteger entry = object_table_find(&_table, object);
    return entry == (NSUInteger)NSNotFound ? 0 : _table.words[entry];
}

- (void)addObject:(id)object {
    require_non_nil(self, _cmd, object, "object");
    NSUInteger entry = object_table_add(&_table, object);
    _table.words[entry]++;
}

- (void)removeObject:(id)object {
    require_non_nil(self, _cmd, object, "object");
    NSUInteger entry = object_table_find(&_table, object);
    if (entry != (NSUInteger)NSNotFound && --_table.words[entry] == 0) object_table_remove(&_table, entry);
}

- (void)removeAllObjects {
    object_table_clear(&_table);
}

- (void)intersectSet:(NSSet *)other {
    for (id object in self.allObjects) {
        NSUInteger entry = [other containsObject:object] ? NSNotFound : object_table_find(&_table, object);
        if (entry != (NSUInteger)NSNotFound) object_table_remove(&_table, entry);
    }
}

- (BOOL)isEqualToSet:(NSSet *)other {
    if (![other isKindOfClass:[NSCountedSet class]]) return [super isEqualToSet:other];
    for (id object in self)
        if ([self countForObject:object] != [(NSCountedSet *)other countForObject:object]) return NO;
    return self.count == other.count;
}

- (NSString *)descriptionWithLocale:(id)locale {
    NSMutableArray *members = [NSMutableArray array];
    for (id object in self)
        [members addObject:[NSString stringWithFormat:@"%@ [%lu]", object, [self countForObject:object]]];
    return [NSString stringWithFormat:@"<%@: %p> (%@)", [self class], (void *)self,
                                      [members componentsJoinedByString:@", "]];
}

@end
// NOLINTEND(readability-duplicate-include)
