// NSHashTable: a PointerTable without values.
#import <Foundation/NSHashTable.h>

#import "foundation/collections/array.h"
#import "foundation/collections/enumerator.h"
#import "foundation/collections/errors.h"
#import "foundation/collections/pointer_table.h"
#import "foundation/collections/set.h"

@implementation NSHashTable {
    PointerTable _pointers;
}
#include "foundation/collections/pointer_table.inc"

+ (NSHashTable *)hashTableWithOptions:(NSPointerFunctionsOptions)options {
    return [[[self alloc] initWithOptions:options capacity:0] autorelease];
}
+ (NSHashTable *)weakObjectsHashTable {
    return [self hashTableWithOptions:NSPointerFunctionsWeakMemory];
}
- (instancetype)init {
    return [self initWithOptions:NSPointerFunctionsStrongMemory capacity:0];
}

- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options capacity:(NSUInteger)capacity {
    if (!(self = [super init])) return nil;
    _pointers.table.kind = TABLE_WITHOUT_VALUES;
    _pointers.keys = holding_for_options(options, self, _cmd);
    return self;
}

- (instancetype)initWithPointerFunctions:(NSPointerFunctions *)functions capacity:(NSUInteger)capacity {
    if (!(self = [super init])) return nil;
    _pointers.table.kind = TABLE_WITHOUT_VALUES;
    _pointers.keys = holding_for_functions(functions, self, _cmd);
    return self;
}

- (NSPointerFunctions *)pointerFunctions {
    return holding_functions(_pointers.keys);
}

- (NSArray *)allObjects {
    holding_require_objects(_pointers.keys, self, _cmd);
    return array_of_all(self);
}

- (id)anyObject {
    for (id object in self) return object;
    return nil;
}

- (NSSet *)setRepresentation {
    return [NSSet setWithArray:self.allObjects];
}
- (id)member:(id)object {
    return pointer_table_key(&_pointers, object);
}
- (BOOL)containsObject:(id)object {
    return pointer_table_contains(&_pointers, object);
}
- (NSEnumerator *)objectEnumerator {
    return enumerator_over(self);
}
- (NSString *)description {
    return pointer_table_describe(&_pointers, @"NSHashTable");
}

- (BOOL)intersectsHashTable:(NSHashTable *)other {
    return contains_any(other, self);
}
- (BOOL)isSubsetOfHashTable:(NSHashTable *)other {
    return contains_all(other, self);
}
- (BOOL)isEqualToHashTable:(NSHashTable *)other {
    return other && self.count == other.count && contains_all(other, self);
}
- (BOOL)isEqual:(id)other {
    return [other isKindOfClass:[NSHashTable class]] && [self isEqualToHashTable:other];
}

- (void)addObject:(id)object {
    pointer_table_set(&_pointers, object, nil);
}
- (void)removeObject:(id)object {
    pointer_table_remove(&_pointers, object);
}

- (void)unionHashTable:(NSHashTable *)other {
    for (id object in other) [self addObject:object];
}

- (void)minusHashTable:(NSHashTable *)other {
    if (other == self) [self removeAllObjects];
    for (id object in other) [self removeObject:object];
}

- (void)intersectHashTable:(NSHashTable *)other {
    SCOPED_DEQUE unwanted = {0};
    for (id object in self)
        if (![other containsObject:object]) deque_push(&unwanted, (uintptr_t)object);
    for (NSUInteger i = 0; i < unwanted.count; i++) [self removeObject:unwanted.objects[i]];
}

@end
