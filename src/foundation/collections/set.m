// NSSet and NSMutableSet, the abstract classes, written on their primitives. An edit that reads a
// collection takes a snapshot first, since that collection may be the receiver.
#import "foundation/collections/set.h"

#import "foundation/collections/array.h"
#import "foundation/collections/cluster.h"
#import "foundation/collections/description.h"
#import "foundation/collections/enumerator.h"
#import "foundation/collections/errors.h"

typedef void (^MemberBlock)(id object, BOOL *stop);
typedef BOOL (^MemberTest)(id object, BOOL *stop);

bool contains_any(id container, id<NSFastEnumeration> candidates) {
    for (id object in candidates)
        if ([container containsObject:object]) return true;
    return false;
}

bool contains_all(id container, id<NSFastEnumeration> candidates) {
    for (id object in candidates)
        if (![container containsObject:object]) return false;
    return true;
}

static NSSet *set_of_both(NSSet *set, id<NSFastEnumeration> more) {
    SCOPED_LIST list = {0};
    list_add_all(&list, set);
    list_add_all(&list, more);
    return [NSSet setWithObjects:list.objects count:list.count];
}

@implementation NSSet

+ (instancetype)allocWithZone:(NSZone *)zone {
    if (self == [NSSet class]) return set_placeholder(false);
    return self == [NSMutableSet class] ? set_placeholder(true) : [super allocWithZone:zone];
}

- (NSUInteger)count {
    raise_for_missing_primitive(self, _cmd);
}
- (id)member:(id)object {
    raise_for_missing_primitive(self, _cmd);
}
- (NSEnumerator *)objectEnumerator {
    raise_for_missing_primitive(self, _cmd);
}
- (const Table *)_selkie_table {
    return NULL;
}

+ (instancetype)set {
    return [[[self alloc] init] autorelease];
}
+ (instancetype)setWithObject:(id)object {
    return [self setWithObjects:&object count:1];
}
+ (instancetype)setWithArray:(NSArray *)array {
    return [[[self alloc] initWithArray:array] autorelease];
}
+ (instancetype)setWithSet:(NSSet *)set {
    return [[[self alloc] initWithSet:set] autorelease];
}

+ (instancetype)setWithObjects:(const id[])objects count:(NSUInteger)count {
    return [[[self alloc] initWithObjects:objects count:count] autorelease];
}

+ (instancetype)setWithObjects:(id)first, ... {
    LIST_OF_ARGUMENTS(list, first);
    return [self setWithObjects:list.objects count:list.count];
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
    if (count > 0) raise_for_missing_primitive([self autorelease], _cmd);
    return [super init];
}

- (instancetype)initWithObjects:(id)first, ... {
    LIST_OF_ARGUMENTS(list, first);
    return [self initWithObjects:list.objects count:list.count];
}

- (instancetype)initWithSelkieMembersOf:(id<NSFastEnumeration>)collection copyItems:(BOOL)copyItems {
    SCOPED_LIST list = {0};
    list_add_all(&list, collection);
    if (copyItems) list_copy_items(&list);
    return [self initWithObjects:list.objects count:list.count];
}

- (instancetype)initWithArray:(NSArray *)array {
    return [self initWithSelkieMembersOf:array copyItems:NO];
}
- (instancetype)initWithSet:(NSSet *)set {
    return [self initWithSet:set copyItems:NO];
}
- (instancetype)initWithSet:(NSSet *)set copyItems:(BOOL)copyItems {
    return [self initWithSelkieMembersOf:set copyItems:copyItems];
}

- (id)copyWithZone:(NSZone *)zone {
    return [[NSSet alloc] initWithSet:self];
}
- (id)mutableCopyWithZone:(NSZone *)zone {
    return [[NSMutableSet alloc] initWithSet:self];
}

- (NSArray *)allObjects {
    return array_of_all(self);
}

- (id)anyObject {
    for (id object in self) return object;
    return nil;
}

- (BOOL)containsObject:(id)object {
    return [self member:object] != nil;
}
- (BOOL)intersectsSet:(NSSet *)other {
    return self.count < other.count ? contains_any(other, self) : contains_any(self, other);
}
- (BOOL)isSubsetOfSet:(NSSet *)other {
    return contains_all(other, self);
}
- (BOOL)isEqualToSet:(NSSet *)other {
    return self == other || (other && self.count == other.count && contains_all(other, self));
}
- (BOOL)isEqual:(id)other {
    return [other isKindOfClass:[NSSet class]] && [self isEqualToSet:other];
}
- (NSUInteger)hash {
    return self.count;
}

- (NSSet *)setByAddingObject:(id)object {
    require_non_nil([NSSet class], _cmd, object, "object");
    return set_of_both(self, @[ object ]);
}

- (NSSet *)setByAddingObjectsFromSet:(NSSet *)other {
    return set_of_both(self, other);
}
- (NSSet *)setByAddingObjectsFromArray:(NSArray *)other {
    return set_of_both(self, other);
}

- (NSString *)description {
    return [self descriptionWithLocale:nil];
}
- (NSString *)descriptionWithLocale:(id)locale {
    return describe_set(self, locale, 0);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)capacity {
    return enumerate_through(self, @selector(objectEnumerator), state, buffer, capacity);
}

- (void)makeObjectsPerformSelector:(SEL)selector {
    [self.allObjects makeObjectsPerformSelector:selector];
}

- (void)makeObjectsPerformSelector:(SEL)selector withObject:(id)argument {
    [self.allObjects makeObjectsPerformSelector:selector withObject:argument];
}

- (void)enumerateObjectsUsingBlock:(MemberBlock NS_NOESCAPE)block {
    [self enumerateObjectsWithOptions:0 usingBlock:block];
}

- (void)enumerateObjectsWithOptions:(NSEnumerationOptions)options usingBlock:(MemberBlock NS_NOESCAPE)block {
    require_non_nil(self, _cmd, block, "block");
    const Table *table = [self _selkie_table];
    if (table)
        object_table_enumerate(table, ^(id key, id value, BOOL *stop) { block(key, stop); });
    else
        [self.allObjects
            enumerateObjectsUsingBlock:^(id object, NSUInteger index, BOOL *stop) { block(object, stop); }];
}

- (NSSet *)objectsPassingTest:(MemberTest NS_NOESCAPE)test {
    return [self objectsWithOptions:0 passingTest:test];
}

- (NSSet *)objectsWithOptions:(NSEnumerationOptions)options passingTest:(MemberTest NS_NOESCAPE)test {
    require_non_nil(self, _cmd, test, "predicate");
    SCOPED_LIST list = {0};
    List *passed = &list;
    [self enumerateObjectsUsingBlock:^(id object, BOOL *stop) {
        if (test(object, stop)) list_add(passed, object);
    }];
    return [NSSet setWithObjects:list.objects count:list.count];
}

@end

static void add_list(NSMutableSet *set, const List *list) {
    for (NSUInteger i = 0; i < list->count; i++) [set addObject:list->objects[i]];
}

static void add_all(NSMutableSet *set, id<NSFastEnumeration> collection) {
    SCOPED_LIST list = {0};
    list_add_all(&list, collection);
    add_list(set, &list);
}

// Removes those of `candidates` that `other` holds, or those that it lacks.
static void remove_by_membership(NSMutableSet *set, NSSet *candidates, NSSet *other, bool held) {
    SCOPED_LIST list = {0};
    for (id object in candidates)
        if ((bool)[other containsObject:object] == held) list_add(&list, object);
    for (NSUInteger i = 0; i < list.count; i++) [set removeObject:list.objects[i]];
}

@implementation NSMutableSet

- (void)addObject:(id)object {
    raise_for_missing_primitive(self, _cmd);
}
- (void)removeObject:(id)object {
    raise_for_missing_primitive(self, _cmd);
}

+ (instancetype)setWithCapacity:(NSUInteger)capacity {
    return [[[self alloc] initWithCapacity:capacity] autorelease];
}
- (instancetype)initWithCapacity:(NSUInteger)capacity {
    return init_subclass_with_capacity(self, _cmd, [NSMutableSet class]);
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
    require_objects(self, _cmd, objects, count);
    self = [self initWithCapacity:count];
    for (NSUInteger i = 0; i < count; i++) [self addObject:objects[i]];
    return self;
}

- (void)addObjectsFromArray:(NSArray *)array {
    add_all(self, array);
}
- (void)unionSet:(NSSet *)other {
    add_all(self, other);
}
- (void)intersectSet:(NSSet *)other {
    remove_by_membership(self, self, other, false);
}
- (void)removeAllObjects {
    [self minusSet:self];
}

- (void)minusSet:(NSSet *)other {
    if (self.count < other.count)
        remove_by_membership(self, self, other, true);
    else
        remove_by_membership(self, other, self, true);
}

- (void)setSet:(NSSet *)other {
    if (other == self) return;
    SCOPED_LIST list = {0};
    list_add_all(&list, other);
    [self removeAllObjects];
    add_list(self, &list);
}

@end
