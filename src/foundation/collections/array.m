// NSArray, the abstract class: creating, reading and comparing, all on -count and -objectAtIndex:.
#import "foundation/collections/array.h"

#import "foundation/collections/description.h"
#import "foundation/collections/enumerator.h"
#import "foundation/collections/errors.h"

@implementation NSArray

+ (instancetype)allocWithZone:(NSZone *)zone {
    if (self == [NSArray class]) return array_placeholder(false);
    return self == [NSMutableArray class] ? array_placeholder(true) : [super allocWithZone:zone];
}

- (NSUInteger)count {
    raise_for_missing_primitive(self, _cmd);
}
- (id)objectAtIndex:(NSUInteger)index {
    raise_for_missing_primitive(self, _cmd);
}
- (const List *)_selkie_list {
    return NULL;
}

+ (instancetype)array {
    return [[[self alloc] init] autorelease];
}
+ (instancetype)arrayWithObject:(id)object {
    return [self arrayWithObjects:&object count:1];
}
+ (instancetype)arrayWithArray:(NSArray *)array {
    return [[[self alloc] initWithArray:array] autorelease];
}

+ (instancetype)arrayWithObjects:(const id[])objects count:(NSUInteger)count {
    return [[[self alloc] initWithObjects:objects count:count] autorelease];
}

+ (instancetype)arrayWithObjects:(id)first, ... {
    LIST_OF_ARGUMENTS(list, first);
    return [[[self alloc] initWithSelkieList:&list] autorelease];
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
    if (count > 0) raise_for_missing_primitive([self autorelease], _cmd);
    return [super init];
}

- (instancetype)initWithSelkieList:(List *)list {
    return [self initWithObjects:list->objects count:list->count];
}

- (instancetype)initWithObjects:(id)first, ... {
    LIST_OF_ARGUMENTS(list, first);
    return [self initWithSelkieList:&list];
}

- (instancetype)initWithArray:(NSArray *)array {
    return [self initWithArray:array copyItems:NO];
}

- (instancetype)initWithArray:(NSArray *)array copyItems:(BOOL)copyItems {
    const List *storage = [array _selkie_list];
    if (storage && !copyItems) return [self initWithObjects:storage->objects count:storage->count];
    SCOPED_LIST list = {0};
    list_add_all(&list, array);
    if (copyItems) list_copy_items(&list);
    return [self initWithSelkieList:&list];
}

- (id)copyWithZone:(NSZone *)zone {
    return [[NSArray alloc] initWithArray:self];
}
- (id)mutableCopyWithZone:(NSZone *)zone {
    return [[NSMutableArray alloc] initWithArray:self];
}

- (id)objectAtIndexedSubscript:(NSUInteger)index {
    return [self objectAtIndex:index];
}

- (id)firstObject {
    ArrayView view = view_of(self);
    return view_count(view) > 0 ? view_at(view, 0) : nil;
}

- (id)lastObject {
    ArrayView view = view_of(self);
    NSUInteger count = view_count(view);
    return count > 0 ? view_at(view, count - 1) : nil;
}

- (void)getObjects:(id[])objects {
    [self getObjects:objects range:NSMakeRange(0, self.count)];
}

- (void)getObjects:(id[])objects range:(NSRange)range {
    ArrayView view = view_of(self);
    require_range(self, _cmd, range, view_count(view));
    for (NSUInteger i = 0; i < range.length; i++) objects[i] = view_at(view, range.location + i);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)capacity {
    // A change of count is the only mutation that the primitives reveal.
    state->extra[0] = self.count;
    state->mutationsPtr = &state->extra[0];
    return enumerate_by_index(self, state, buffer, capacity);
}

- (NSArray *)objectsAtIndexes:(NSIndexSet *)indexes {
    require_indexes([NSArray class], _cmd, indexes, self.count);
    SCOPED_LIST list = {0};
    List *found = &list;
    [indexes enumerateRangesUsingBlock:^(NSRange range, BOOL *stop) { list_add_range(found, self, range); }];
    return array_from_list(&list);
}

- (NSArray *)subarrayWithRange:(NSRange)range {
    require_range([NSArray class], _cmd, range, self.count);
    SCOPED_LIST list = {0};
    list_add_range(&list, self, range);
    return array_from_list(&list);
}

- (NSArray *)arrayByAddingObject:(id)object {
    require_non_nil([NSArray class], _cmd, object, "object");
    return [self arrayByAddingObjectsFromArray:@[ object ]];
}

- (NSArray *)arrayByAddingObjectsFromArray:(NSArray *)other {
    SCOPED_LIST list = {0};
    deque_reserve(&list, self.count + other.count);
    list_add_all(&list, self);
    list_add_all(&list, other);
    return array_from_list(&list);
}

- (BOOL)isEqualToArray:(NSArray *)other {
    if (self == other) return YES;
    if (!other || self.count != other.count) return NO;
    ArrayView mine = view_of(self);
    ArrayView theirs = view_of(other);
    for (NSUInteger i = 0; i < view_count(mine); i++)
        if (!members_equal(view_at(mine, i), view_at(theirs, i))) return NO;
    return YES;
}

- (BOOL)isEqual:(id)other {
    return [other isKindOfClass:[NSArray class]] && [self isEqualToArray:other];
}
- (NSUInteger)hash {
    return self.count;
}

- (NSString *)componentsJoinedByString:(NSString *)separator {
    return join_descriptions(self, separator);
}

- (NSString *)description {
    return [self descriptionWithLocale:nil];
}
- (NSString *)descriptionWithLocale:(id)locale {
    return [self descriptionWithLocale:locale indent:0];
}
- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level {
    return describe_array(self, locale, level);
}

@end

NSArray *array_of_all(id<NSFastEnumeration> collection) {
    SCOPED_LIST list = {0};
    list_add_all(&list, collection);
    return array_from_list(&list);
}
