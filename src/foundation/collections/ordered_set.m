// NSOrderedSet's storage and primitives, and the array and set that view it.
#import "foundation/collections/ordered_set.h"

#import "foundation/collections/enumerator.h"
#import "foundation/collections/errors.h"

#import <Foundation/NSSet.h>

void ordered_renumber(OrderedTable *members, NSUInteger start, NSUInteger end, NSInteger growth) {
    if (growth != 0 && start < members->order.count - end) {
        members->origin -= (NSUInteger)growth;
        start = 0;
    } else if (growth != 0) {
        end = members->order.count;
    }
    for (NSUInteger i = start; i < end; i++)
        members->table.words[members->order.words[i]] = members->origin + i;
    members->table.mutations++;
}

void ordered_insert(OrderedTable *members, id object, NSUInteger index) {
    NSUInteger entry = object_table_add(&members->table, object);
    if (members->table.count == members->order.count) return;
    index = MIN(index, members->order.count); // -isEqual: may have shortened the set
    deque_splice(&members->order, index, 0, 1);
    members->order.words[index] = entry;
    ordered_renumber(members, index, index + 1, 1);
}

@interface __NSOrderedSetArrayProxy : NSArray {
  @public
    NSOrderedSet *_set;
}
@end

@interface __NSOrderedSetSetProxy : NSSet {
  @public
    NSOrderedSet *_set;
}
@end

@implementation NSOrderedSet

+ (instancetype)allocWithZone:(NSZone *)zone {
    NSOrderedSet *set = [super allocWithZone:zone];
    set->_members.table.kind = TABLE_OF_WORDS;
    return set;
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
    if (!(self = [super init])) return nil;
    @try {
        require_objects(self, _cmd, objects, count);
        table_reserve(&_members.table, count);
        for (NSUInteger i = 0; i < count; i++) ordered_insert(&_members, objects[i], _members.order.count);
    } @catch (...) {
        [self release];
        @throw;
    }
    return self;
}

- (void)dealloc {
    deque_free(&_members.order);
    object_table_clear(&_members.table);
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
    return [self class] == [NSOrderedSet class] ? [self retain]
                                                : [[NSOrderedSet alloc] initWithOrderedSet:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
    return [[NSMutableOrderedSet alloc] initWithOrderedSet:self];
}

- (NSUInteger)count {
    return _members.order.count;
}

- (id)objectAtIndex:(NSUInteger)index {
    require_index(self, _cmd, index, _members.order.count);
    return _members.table.keys[_members.order.words[index]];
}

- (NSUInteger)indexOfObject:(id)object {
    NSUInteger entry = object_table_find(&_members.table, object);
    return entry == (NSUInteger)NSNotFound ? entry : _members.table.words[entry] - _members.origin;
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)capacity {
    state->mutationsPtr = &_members.table.mutations;
    return enumerate_by_index(self, state, buffer, capacity);
}

- (void)_selkie_visitStrongReferences:(ReferenceVisitor)visit context:(void *)context {
    object_table_visit(&_members.table, visit, context);
}

- (NSArray *)array {
    __NSOrderedSetArrayProxy *view = [__NSOrderedSetArrayProxy new];
    view->_set = [self retain];
    return [view autorelease];
}

- (NSSet *)set {
    __NSOrderedSetSetProxy *view = [__NSOrderedSetSetProxy new];
    view->_set = [self retain];
    return [view autorelease];
}

@end

// NOLINTBEGIN(readability-duplicate-include): each class includes its own copy of the methods.
@implementation __NSOrderedSetArrayProxy
#include "foundation/collections/ordered_set_view.inc"

- (id)objectAtIndex:(NSUInteger)index {
    return [_set objectAtIndex:index];
}
- (NSUInteger)indexOfObject:(id)object {
    return [_set indexOfObject:object];
}
@end

@implementation __NSOrderedSetSetProxy
#include "foundation/collections/ordered_set_view.inc"

- (id)member:(id)object {
    NSUInteger index = [_set indexOfObject:object];
    return index == (NSUInteger)NSNotFound ? nil : [_set objectAtIndex:index];
}

- (NSEnumerator *)objectEnumerator {
    return enumerator_over(_set);
}
@end
// NOLINTEND(readability-duplicate-include)
