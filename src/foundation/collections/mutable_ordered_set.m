// NSMutableOrderedSet. Adding an object that is already present does nothing. Removed objects are
// released last of all, because -dealloc may use the set.
#import "foundation/collections/ordered_set.h"

#import "foundation/collections/array.h"
#import "foundation/collections/errors.h"

#import <Foundation/NSSet.h>
#import <Foundation/NSValue.h>

// Takes the member at `index` out of the table, and returns its reference. Its place in `order` is
// left for the caller to remove, and no position changes until then.
static id detach(OrderedTable *members, NSUInteger index) {
    Table *table = &members->table;
    NSUInteger entry = members->order.words[index];
    id object = table->keys[entry];
    table_remove(table, entry);
    if (entry < table->count) members->order.words[table->words[entry] - members->origin] = entry;
    return object;
}

// Puts the members from `start` on in the order of `objects`, which are those same members.
static void rearrange(NSMutableOrderedSet *self, NSUInteger start, NSArray *objects) {
    OrderedTable *members = &self->_members;
    unsigned long mutations = members->table.mutations;
    SCOPED_DEQUE entries = {0};
    for (id object in objects) {
        NSUInteger entry = object_table_find(&members->table, object);
        // A member whose hash has changed cannot be found.
        if (entry == (NSUInteger)NSNotFound) raise_mutated(self);
        deque_push(&entries, entry);
    }
    if (mutations != members->table.mutations) raise_mutated(self);
    for (NSUInteger i = 0; i < entries.count; i++) members->order.words[start + i] = entries.words[i];
    ordered_renumber(members, start, start + entries.count, 0);
}

static void add_all(NSMutableOrderedSet *self, id<NSFastEnumeration> collection) {
    SCOPED_LIST list = {0};
    list_add_all(&list, collection);
    [self addObjects:list.objects count:list.count];
}

static void remove_all(NSMutableOrderedSet *self, id<NSFastEnumeration> collection) {
    // Sorted first, since an index set is quickest to fill in order.
    NSMutableArray *positions = [NSMutableArray array];
    for (id object in collection) {
        NSUInteger index = [self indexOfObject:object];
        if (index != (NSUInteger)NSNotFound) [positions addObject:@(index)];
    }
    [positions sortUsingSelector:@selector(compare:)];
    NSMutableIndexSet *indexes = [NSMutableIndexSet indexSet];
    for (NSNumber *position in positions) [indexes addIndex:position.unsignedIntegerValue];
    [self removeObjectsAtIndexes:indexes];
}

@implementation NSMutableOrderedSet

+ (instancetype)orderedSetWithCapacity:(NSUInteger)capacity {
    return [[[self alloc] initWithCapacity:capacity] autorelease];
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
    if ((self = [super init]))
        table_reserve(&_members.table, MIN(capacity, (NSUInteger)LARGEST_CAPACITY_HINT));
    return self;
}

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
    require_non_nil(self, _cmd, object, "object");
    require_insertion_index(self, _cmd, index, self.count);
    ordered_insert(&_members, object, index);
}

- (void)removeObjectAtIndex:(NSUInteger)index {
    require_index(self, _cmd, index, _members.order.count);
    id object = detach(&_members, index);
    deque_remove(&_members.order, index);
    ordered_renumber(&_members, index, index, -1);
    member_release(object);
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
    require_non_nil(self, _cmd, object, "object");
    uint32_t hash = object_hash(object);
    NSUInteger entry = object_table_find_hashed(&_members.table, hash, object);
    require_index(self, _cmd, index, _members.order.count);
    if (entry == _members.order.words[index]) {
        _members.table.mutations++;
        member_replace(&_members.table.keys[entry], object);
    } else if (entry == (NSUInteger)NSNotFound) {
        id old = detach(&_members, index);
        _members.order.words[index] = _members.table.count;
        table_append(&_members.table, hash, member_retain(object), nil);
        ordered_renumber(&_members, index, index + 1, 0);
        member_release(old);
    }
}

- (void)addObject:(id)object {
    [self insertObject:object atIndex:self.count];
}
- (void)addObjectsFromArray:(NSArray *)array {
    add_all(self, array);
}

- (void)addObjects:(const id[])objects count:(NSUInteger)count {
    require_objects(self, _cmd, objects, count);
    for (NSUInteger i = 0; i < count; i++) [self addObject:objects[i]];
}

- (void)insertObjects:(NSArray *)objects atIndexes:(NSIndexSet *)indexes {
    require_placement(self, _cmd, objects, indexes, self.count + objects.count);
    if (objects.count <= 1) {
        for (id object in array_of_all(objects)) [self insertObject:object atIndex:indexes.firstIndex];
        return;
    }
    // Append the new objects, and then move them all to their places at once.
    NSMutableArray *order = [NSMutableArray arrayWithArray:self.array];
    NSMutableArray *added = [NSMutableArray array];
    NSMutableIndexSet *places = [NSMutableIndexSet indexSet];
    NSUInteger index = indexes.firstIndex;
    for (id object in array_of_all(objects)) {
        NSUInteger count = self.count;
        [self addObject:object];
        if (self.count > count) {
            [added addObject:object];
            [places addIndex:MIN(index, count)];
        }
        index = [indexes indexGreaterThanIndex:index];
    }
    [order insertObjects:added atIndexes:places];
    rearrange(self, 0, order);
}

- (void)replaceObjectsAtIndexes:(NSIndexSet *)indexes withObjects:(NSArray *)objects {
    require_placement(self, _cmd, objects, indexes, self.count);
    NSArray *replacements = array_of_all(objects);
    [self removeObjectsAtIndexes:indexes];
    [self insertObjects:replacements atIndexes:indexes];
}

- (void)replaceObjectsInRange:(NSRange)range withObjects:(const id[])objects count:(NSUInteger)count {
    NSArray *replacements = [NSArray arrayWithObjects:objects count:count];
    [self removeObjectsInRange:range];
    [self insertObjects:replacements
              atIndexes:[NSIndexSet indexSetWithIndexesInRange:NSMakeRange(range.location, count)]];
}

- (void)setObject:(id)object atIndex:(NSUInteger)index {
    if (index == self.count)
        [self insertObject:object atIndex:index];
    else
        [self replaceObjectAtIndex:index withObject:object];
}

- (void)setObject:(id)object atIndexedSubscript:(NSUInteger)index {
    [self setObject:object atIndex:index];
}

- (void)exchangeObjectAtIndex:(NSUInteger)first withObjectAtIndex:(NSUInteger)second {
    require_index(self, _cmd, MAX(first, second), _members.order.count);
    NSUInteger entry = _members.order.words[first];
    _members.order.words[first] = _members.order.words[second];
    _members.order.words[second] = entry;
    ordered_renumber(&_members, first, first + 1, 0);
    ordered_renumber(&_members, second, second + 1, 0);
}

// `index` counts positions as they are once the objects have been taken out.
- (void)moveObjectsAtIndexes:(NSIndexSet *)indexes toIndex:(NSUInteger)index {
    Deque *order = &_members.order;
    require_indexes(self, _cmd, indexes, order->count);
    NSUInteger count = indexes.count;
    require_insertion_index(self, _cmd, index, order->count - count);
    if (count == 0) return;
    SCOPED_DEQUE moved = {0};
    deque_splice(&moved, 0, 0, count);
    [indexes getIndexes:moved.words maxCount:count inIndexRange:NULL];
    for (NSUInteger i = 0; i < count; i++) moved.words[i] = order->words[moved.words[i]];
    deque_remove_indexes(order, indexes);
    deque_splice(order, index, 0, count);
    for (NSUInteger i = 0; i < count; i++) order->words[index + i] = moved.words[i];
    ordered_renumber(&_members, MIN(index, indexes.firstIndex), MAX(index + count, indexes.lastIndex + 1), 0);
}

- (void)removeObject:(id)object {
    NSUInteger index = [self indexOfObject:object];
    if (index != (NSUInteger)NSNotFound) [self removeObjectAtIndex:index];
}

- (void)removeObjectsInArray:(NSArray *)array {
    remove_all(self, array);
}

- (void)removeObjectsInRange:(NSRange)range {
    require_range(self, _cmd, range, self.count);
    [self removeObjectsAtIndexes:[NSIndexSet indexSetWithIndexesInRange:range]];
}

- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes {
    require_indexes(self, _cmd, indexes, _members.order.count);
    NSUInteger count = indexes.count;
    if (count == 0) return;
    SCOPED_LIST removed = {0};
    deque_splice(&removed, 0, 0, count);
    [indexes getIndexes:removed.words maxCount:count inIndexRange:NULL];
    for (NSUInteger i = 0; i < count; i++) removed.objects[i] = detach(&_members, removed.words[i]);
    deque_remove_indexes(&_members.order, indexes);
    ordered_renumber(&_members, indexes.firstIndex, indexes.lastIndex + 1 - count, -(NSInteger)count);
}

- (void)removeAllObjects {
    deque_free(&_members.order);
    object_table_clear(&_members.table);
}

- (void)unionOrderedSet:(NSOrderedSet *)other {
    add_all(self, other);
}
- (void)unionSet:(NSSet *)other {
    add_all(self, other);
}
- (void)minusOrderedSet:(NSOrderedSet *)other {
    remove_all(self, other);
}
- (void)minusSet:(NSSet *)other {
    remove_all(self, other);
}
- (void)intersectOrderedSet:(NSOrderedSet *)other {
    [self intersectSet:other.set];
}

- (void)intersectSet:(NSSet *)other {
    [self removeObjectsAtIndexes:[self indexesOfObjectsPassingTest:^BOOL(id object, NSUInteger index,
                                                                         BOOL *stop) {
              return ![other containsObject:object];
          }]];
}

- (void)sortUsingComparator:(NSComparator NS_NOESCAPE)comparator {
    [self sortWithOptions:0 usingComparator:comparator];
}

- (void)sortWithOptions:(NSSortOptions)options usingComparator:(NSComparator NS_NOESCAPE)comparator {
    [self sortRange:NSMakeRange(0, self.count) options:options usingComparator:comparator];
}

- (void)sortRange:(NSRange)range
            options:(NSSortOptions)options
    usingComparator:(NSComparator NS_NOESCAPE)comparator {
    require_range(self, _cmd, range, self.count);
    unsigned long mutations = _members.table.mutations;
    NSArray *sorted = [[self.array subarrayWithRange:range] sortedArrayUsingComparator:comparator];
    if (mutations != _members.table.mutations) raise_mutated(self);
    rearrange(self, range.location, sorted);
}

@end
