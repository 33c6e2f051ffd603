// NSMutableArray, the abstract class. Each edit checks its arguments and runs any user code first,
// and then changes the array through one bulk method, which a concrete array does in a single pass
// and a user's subclass through its primitives.
#import "foundation/collections/array.h"

#import "foundation/collections/cluster.h"
#import "foundation/collections/errors.h"

#import <Foundation/NSSet.h>

static void remove_matches(NSMutableArray *self, SEL _cmd, id object, NSRange range, bool identical) {
    require_range(self, _cmd, range, self.count);
    NSUInteger first = NSNotFound;
    NSMutableIndexSet *several = nil;
    for (NSUInteger index = range.location;; index++) {
        NSRange rest = NSMakeRange(index, NSMaxRange(range) - index);
        index = identical ? [self indexOfObjectIdenticalTo:object inRange:rest]
                          : [self indexOfObject:object inRange:rest];
        if (index == (NSUInteger)NSNotFound) break;
        if (first == (NSUInteger)NSNotFound) {
            first = index;
        } else {
            if (!several) several = [NSMutableIndexSet indexSetWithIndex:first];
            [several addIndex:index];
        }
    }
    if (several)
        [self removeObjectsAtIndexes:several];
    else if (first != (NSUInteger)NSNotFound)
        [self removeObjectAtIndex:first];
}

@implementation NSMutableArray

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
    raise_for_missing_primitive(self, _cmd);
}
- (void)removeObjectAtIndex:(NSUInteger)index {
    raise_for_missing_primitive(self, _cmd);
}

+ (instancetype)arrayWithCapacity:(NSUInteger)capacity {
    return [[[self alloc] initWithCapacity:capacity] autorelease];
}
- (instancetype)initWithCapacity:(NSUInteger)capacity {
    return init_subclass_with_capacity(self, _cmd, [NSMutableArray class]);
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
    require_objects(self, _cmd, objects, count);
    self = [self initWithCapacity:count];
    for (NSUInteger i = 0; i < count; i++) [self addObject:objects[i]];
    return self;
}

- (void)_selkie_replaceRange:(NSRange)range withList:(List *)list {
    for (NSUInteger i = range.length; i > list->count; i--) [self removeObjectAtIndex:range.location + i - 1];
    for (NSUInteger i = 0; i < list->count; i++) {
        if (i < range.length)
            [self replaceObjectAtIndex:range.location + i withObject:list->objects[i]];
        else
            [self insertObject:list->objects[i] atIndex:range.location + i];
    }
}

- (void)addObject:(id)object {
    [self insertObject:object atIndex:self.count];
}
- (void)addObjectsFromArray:(NSArray *)other {
    [self replaceObjectsInRange:NSMakeRange(self.count, 0) withObjectsFromArray:other];
}

- (void)insertObjects:(NSArray *)objects atIndexes:(NSIndexSet *)indexes {
    require_placement([NSMutableArray class], _cmd, objects, indexes, self.count + objects.count);
    if (objects.count == 0) return;
    // Interleave the new objects with the old ones that lie between them.
    SCOPED_LIST list = {0};
    List *merged = &list;
    NSUInteger start = indexes.firstIndex;
    __block NSUInteger inserted = 0;
    [indexes enumerateRangesUsingBlock:^(NSRange range, BOOL *stop) {
        NSUInteger next = start + merged->count;
        list_add_range(merged, self, NSMakeRange(next - inserted, range.location - next));
        list_add_range(merged, objects, NSMakeRange(inserted, range.length));
        inserted += range.length;
    }];
    [self _selkie_replaceRange:NSMakeRange(start, list.count - inserted) withList:&list];
}

- (void)removeLastObject {
    NSUInteger count = self.count;
    if (count > 0) [self removeObjectAtIndex:count - 1];
}

- (void)removeAllObjects {
    [self removeObjectsInRange:NSMakeRange(0, self.count)];
}
- (void)removeObject:(id)object {
    remove_matches(self, _cmd, object, NSMakeRange(0, self.count), false);
}
- (void)removeObject:(id)object inRange:(NSRange)range {
    remove_matches(self, _cmd, object, range, false);
}
- (void)removeObjectIdenticalTo:(id)object {
    remove_matches(self, _cmd, object, NSMakeRange(0, self.count), true);
}
- (void)removeObjectIdenticalTo:(id)object inRange:(NSRange)range {
    remove_matches(self, _cmd, object, range, true);
}

- (void)removeObjectsInArray:(NSArray *)other {
    id unwanted = array_for_searching(other);
    [self
        removeObjectsAtIndexes:[self indexesOfObjectsPassingTest:^(id object, NSUInteger index, BOOL *stop) {
            return [unwanted containsObject:object];
        }]];
}

- (void)removeObjectsInRange:(NSRange)range {
    require_range(self, _cmd, range, self.count);
    SCOPED_LIST list = {0};
    [self _selkie_replaceRange:range withList:&list];
}

- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes {
    require_indexes([NSMutableArray class], _cmd, indexes, self.count);
    [indexes
        enumerateIndexesWithOptions:NSEnumerationReverse
                         usingBlock:^(NSUInteger index, BOOL *stop) { [self removeObjectAtIndex:index]; }];
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
    require_index(self, _cmd, index, self.count);
    [self insertObject:object atIndex:index];
    [self removeObjectAtIndex:index + 1];
}

- (void)setObject:(id)object atIndexedSubscript:(NSUInteger)index {
    if (index == self.count)
        [self insertObject:object atIndex:index];
    else
        [self replaceObjectAtIndex:index withObject:object];
}

- (void)exchangeObjectAtIndex:(NSUInteger)first withObjectAtIndex:(NSUInteger)second {
    id object = [[[self objectAtIndex:first] retain] autorelease];
    [self replaceObjectAtIndex:first withObject:[self objectAtIndex:second]];
    [self replaceObjectAtIndex:second withObject:object];
}

- (void)replaceObjectsInRange:(NSRange)range withObjectsFromArray:(NSArray *)other {
    require_range([NSMutableArray class], _cmd, range, self.count);
    SCOPED_LIST list = {0};
    list_add_all(&list, other);
    [self _selkie_replaceRange:range withList:&list];
}

- (void)replaceObjectsInRange:(NSRange)range withObjectsFromArray:(NSArray *)other range:(NSRange)otherRange {
    [self replaceObjectsInRange:range withObjectsFromArray:[other subarrayWithRange:otherRange]];
}

- (void)replaceObjectsAtIndexes:(NSIndexSet *)indexes withObjects:(NSArray *)objects {
    require_placement([NSMutableArray class], _cmd, objects, indexes, self.count);
    NSEnumerator *replacements = [array_of_all(objects) objectEnumerator];
    [indexes enumerateIndexesUsingBlock:^(NSUInteger index, BOOL *stop) {
        [self replaceObjectAtIndex:index withObject:[replacements nextObject]];
    }];
}

- (void)setArray:(NSArray *)other {
    [self replaceObjectsInRange:NSMakeRange(0, self.count) withObjectsFromArray:other];
}

- (void)sortUsingComparator:(NSComparator NS_NOESCAPE)comparator {
    [self sortWithOptions:0 usingComparator:comparator];
}

- (void)sortWithOptions:(NSSortOptions)options usingComparator:(NSComparator NS_NOESCAPE)comparator {
    require_non_nil(self, _cmd, comparator, "comparator");
    SCOPED_LIST list = {0};
    list_add_sorted(&list, self, comparator);
    if (self.count != list.count) raise_mutated(self);
    [self _selkie_replaceRange:NSMakeRange(0, list.count) withList:&list];
}

- (void)sortUsingSelector:(SEL)selector {
    require_non_nil(self, _cmd, selector, "selector");
    [self sortUsingComparator:COMPARATOR_FOR_SELECTOR(selector)];
}

- (void)sortUsingFunction:(NSInteger(NS_NOESCAPE *)(id, id, void *))compare context:(void *)context {
    require_non_nil(self, _cmd, compare, "function");
    [self sortUsingComparator:COMPARATOR_FOR_FUNCTION(compare, context)];
}

@end
