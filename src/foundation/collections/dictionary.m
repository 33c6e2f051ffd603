// NSDictionary and NSMutableDictionary, the abstract classes, written on their primitives.
#import "foundation/collections/dictionary.h"

#import "foundation/collections/array.h"
#import "foundation/collections/cluster.h"
#import "foundation/collections/description.h"
#import "foundation/collections/enumerator.h"
#import "foundation/collections/errors.h"

#import <Foundation/NSSet.h>

typedef BOOL (^EntryTest)(id key, id value, BOOL *stop);

static void enumerate(NSDictionary *dictionary, EntryBlock NS_NOESCAPE block) {
    const Table *table = [dictionary _selkie_table];
    if (table) {
        object_table_enumerate(table, block);
        return;
    }
    BOOL stop = NO;
    for (id key in dictionary) {
        block(key, [dictionary objectForKey:key], &stop);
        if (stop) break;
    }
}

// In the order of the keys.
static void list_add_values(List *list, NSDictionary *dictionary) {
    const Table *table = [dictionary _selkie_table];
    if (table)
        list_add_objects(list, table->values, table->count);
    else
        list_add_all(list, enumerator_over_values(dictionary));
}

static NSArray *keys_passing(NSDictionary *dictionary, EntryTest NS_NOESCAPE test) {
    SCOPED_LIST list = {0};
    List *keys = &list;
    enumerate(dictionary, ^(id key, id value, BOOL *stop) {
        if (test(key, value, stop)) list_add(keys, key);
    });
    return array_from_list(&list);
}

@implementation NSDictionary

+ (instancetype)allocWithZone:(NSZone *)zone {
    if (self == [NSDictionary class]) return dictionary_placeholder(false);
    return self == [NSMutableDictionary class] ? dictionary_placeholder(true) : [super allocWithZone:zone];
}

- (NSUInteger)count {
    raise_for_missing_primitive(self, _cmd);
}
- (id)objectForKey:(id)key {
    raise_for_missing_primitive(self, _cmd);
}
- (NSEnumerator *)keyEnumerator {
    raise_for_missing_primitive(self, _cmd);
}
- (const Table *)_selkie_table {
    return NULL;
}

+ (instancetype)dictionary {
    return [[[self alloc] init] autorelease];
}
+ (instancetype)dictionaryWithObject:(id)object forKey:(id)key {
    return [self dictionaryWithObjects:&object forKeys:&key count:1];
}

+ (instancetype)dictionaryWithObjects:(const id[])objects
                              forKeys:(const id<NSCopying>[])keys
                                count:(NSUInteger)count {
    return [[[self alloc] initWithObjects:objects forKeys:keys count:count] autorelease];
}

+ (instancetype)dictionaryWithObjects:(NSArray *)objects forKeys:(NSArray *)keys {
    return [[[self alloc] initWithObjects:objects forKeys:keys] autorelease];
}

+ (instancetype)dictionaryWithDictionary:(NSDictionary *)other {
    return [[[self alloc] initWithDictionary:other] autorelease];
}

+ (instancetype)dictionaryWithObjectsAndKeys:(id)first, ... {
    LIST_OF_ARGUMENTS(list, first);
    return [[[self alloc] initWithSelkieObjectsAndKeys:&list] autorelease];
}

- (instancetype)initWithObjectsAndKeys:(id)first, ... {
    LIST_OF_ARGUMENTS(list, first);
    return [self initWithSelkieObjectsAndKeys:&list];
}

- (instancetype)initWithSelkieObjectsAndKeys:(const List *)list {
    if (list->count % 2 != 0)
        raise_invalid([self autorelease], @selector(initWithObjectsAndKeys:),
                      @"second object of each pair must be non-nil.  Or, did you forget to nil-terminate "
                      @"your parameter list?");
    SCOPED_LIST objects = {0};
    SCOPED_LIST keys = {0};
    for (NSUInteger i = 0; i < list->count; i++) list_add(i % 2 == 0 ? &objects : &keys, list->objects[i]);
    return [self initWithObjects:objects.objects forKeys:keys.objects count:keys.count];
}

- (instancetype)initWithObjects:(const id[])objects
                        forKeys:(const id<NSCopying>[])keys
                          count:(NSUInteger)count {
    if (count > 0) raise_for_missing_primitive([self autorelease], _cmd);
    return [super init];
}

- (instancetype)initWithObjects:(NSArray *)objects forKeys:(NSArray *)keys {
    if (objects.count != keys.count) {
        [self release];
        raise_invalid([NSDictionary class], _cmd, @"count of objects (%lu) differs from count of keys (%lu)",
                      objects.count, keys.count);
    }
    SCOPED_LIST both = {0};
    list_add_all(&both, objects);
    list_add_all(&both, keys);
    NSUInteger count = both.count / 2;
    return [self initWithObjects:both.objects forKeys:count > 0 ? both.objects + count : NULL count:count];
}

- (instancetype)initWithDictionary:(NSDictionary *)other {
    return [self initWithDictionary:other copyItems:NO];
}

- (instancetype)initWithDictionary:(NSDictionary *)other copyItems:(BOOL)copyItems {
    SCOPED_LIST keys = {0};
    SCOPED_LIST objects = {0};
    list_add_all(&keys, other);
    list_add_values(&objects, other);
    if (copyItems) list_copy_items(&objects);
    return [self initWithObjects:objects.objects forKeys:keys.objects count:MIN(keys.count, objects.count)];
}

- (id)copyWithZone:(NSZone *)zone {
    return [[NSDictionary alloc] initWithDictionary:self];
}
- (id)mutableCopyWithZone:(NSZone *)zone {
    return [[NSMutableDictionary alloc] initWithDictionary:self];
}

- (id)objectForKeyedSubscript:(id)key {
    return [self objectForKey:key];
}
- (NSArray *)allKeys {
    return array_of_all(self);
}

- (NSArray *)allValues {
    SCOPED_LIST list = {0};
    list_add_values(&list, self);
    return array_from_list(&list);
}

- (NSArray *)allKeysForObject:(id)object {
    return keys_passing(self, ^BOOL(id key, id value, BOOL *stop) { return members_equal(object, value); });
}

- (NSArray *)objectsForKeys:(NSArray *)keys notFoundMarker:(id)marker {
    require_non_nil([NSDictionary class], _cmd, marker, "marker");
    SCOPED_LIST list = {0};
    for (id key in keys) list_add(&list, [self objectForKey:key] ?: marker);
    return array_from_list(&list);
}

- (void)getObjects:(id[])objects andKeys:(id[])keys {
    [self getObjects:objects andKeys:keys count:self.count];
}

- (void)getObjects:(id[])objects andKeys:(id[])keys count:(NSUInteger)count {
    __block NSUInteger filled = 0;
    if (count == 0) return;
    enumerate(self, ^(id key, id value, BOOL *stop) {
        if (objects) objects[filled] = value;
        if (keys) keys[filled] = key;
        *stop = ++filled == count;
    });
}

- (BOOL)isEqualToDictionary:(NSDictionary *)other {
    if (self == other) return YES;
    if (!other || self.count != other.count) return NO;
    __block BOOL equal = YES;
    enumerate(self, ^(id key, id value, BOOL *stop) {
        id counterpart = [other objectForKey:key];
        equal = counterpart && members_equal(value, counterpart);
        *stop = !equal;
    });
    return equal;
}

- (BOOL)isEqual:(id)other {
    return [other isKindOfClass:[NSDictionary class]] && [self isEqualToDictionary:other];
}
- (NSUInteger)hash {
    return self.count;
}

- (NSString *)description {
    return [self descriptionWithLocale:nil];
}
- (NSString *)descriptionWithLocale:(id)locale {
    return [self descriptionWithLocale:locale indent:0];
}
- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level {
    return describe_dictionary(self, locale, level);
}

- (NSEnumerator *)objectEnumerator {
    return enumerator_over_values(self);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)capacity {
    return enumerate_through(self, @selector(keyEnumerator), state, buffer, capacity);
}

- (void)enumerateKeysAndObjectsUsingBlock:(EntryBlock NS_NOESCAPE)block {
    [self enumerateKeysAndObjectsWithOptions:0 usingBlock:block];
}

- (void)enumerateKeysAndObjectsWithOptions:(NSEnumerationOptions)options
                                usingBlock:(EntryBlock NS_NOESCAPE)block {
    require_non_nil(self, _cmd, block, "block");
    enumerate(self, block);
}

- (NSSet *)keysOfEntriesPassingTest:(EntryTest NS_NOESCAPE)test {
    return [self keysOfEntriesWithOptions:0 passingTest:test];
}

- (NSSet *)keysOfEntriesWithOptions:(NSEnumerationOptions)options passingTest:(EntryTest NS_NOESCAPE)test {
    require_non_nil(self, _cmd, test, "predicate");
    return [NSSet setWithArray:keys_passing(self, test)];
}

- (NSArray *)keysSortedByValueUsingSelector:(SEL)selector {
    require_non_nil(self, _cmd, selector, "selector");
    return [self keysSortedByValueUsingComparator:COMPARATOR_FOR_SELECTOR(selector)];
}

- (NSArray *)keysSortedByValueUsingComparator:(NSComparator NS_NOESCAPE)comparator {
    return [self keysSortedByValueWithOptions:0 usingComparator:comparator];
}

- (NSArray *)keysSortedByValueWithOptions:(NSSortOptions)options
                          usingComparator:(NSComparator NS_NOESCAPE)comparator {
    require_non_nil(self, _cmd, comparator, "comparator");
    return [self.allKeys sortedArrayUsingComparator:^(id first, id second) {
        return comparator([self objectForKey:first], [self objectForKey:second]);
    }];
}

@end

@implementation NSMutableDictionary

- (void)setObject:(id)object forKey:(id)key {
    raise_for_missing_primitive(self, _cmd);
}
- (void)removeObjectForKey:(id)key {
    raise_for_missing_primitive(self, _cmd);
}

+ (instancetype)dictionaryWithCapacity:(NSUInteger)capacity {
    return [[[self alloc] initWithCapacity:capacity] autorelease];
}
- (instancetype)initWithCapacity:(NSUInteger)capacity {
    return init_subclass_with_capacity(self, _cmd, [NSMutableDictionary class]);
}

- (instancetype)initWithObjects:(const id[])objects
                        forKeys:(const id<NSCopying>[])keys
                          count:(NSUInteger)count {
    require_objects(self, _cmd, objects, count);
    require_objects(self, _cmd, keys, count);
    self = [self initWithCapacity:count];
    for (NSUInteger i = 0; i < count; i++) [self setObject:objects[i] forKey:keys[i]];
    return self;
}

- (void)setObject:(id)object forKeyedSubscript:(id)key {
    if (object)
        [self setObject:object forKey:key];
    else
        [self removeObjectForKey:key];
}

- (void)addEntriesFromDictionary:(NSDictionary *)other {
    if (other != self)
        enumerate(other, ^(id key, id value, BOOL *stop) { [self setObject:value forKey:key]; });
}

- (void)setDictionary:(NSDictionary *)other {
    // `other` may be the receiver, or one of its values.
    NSDictionary *entries = [NSDictionary dictionaryWithDictionary:other];
    [self removeAllObjects];
    [self addEntriesFromDictionary:entries];
}

- (void)removeObjectsForKeys:(NSArray *)keys {
    SCOPED_LIST list = {0};
    list_add_all(&list, keys);
    for (NSUInteger i = 0; i < list.count; i++) [self removeObjectForKey:list.objects[i]];
}

- (void)removeAllObjects {
    [self removeObjectsForKeys:self.allKeys];
}

@end
