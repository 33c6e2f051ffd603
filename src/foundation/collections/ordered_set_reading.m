// NSOrderedSet's conveniences. What it has in common with NSArray, it leaves to its array view.
#import <Foundation/NSOrderedSet.h>

#import "foundation/collections/array.h"
#import "foundation/collections/description.h"
#import "foundation/collections/errors.h"
#import "foundation/collections/set.h"

@implementation NSOrderedSet (NSExtendedOrderedSet)

+ (instancetype)orderedSet {
    return [[[self alloc] init] autorelease];
}
+ (instancetype)orderedSetWithObject:(id)object {
    return [self orderedSetWithObjects:&object count:1];
}
+ (instancetype)orderedSetWithArray:(NSArray *)array {
    return [[[self alloc] initWithArray:array] autorelease];
}
+ (instancetype)orderedSetWithOrderedSet:(NSOrderedSet *)set {
    return [self orderedSetWithArray:set.array];
}
+ (instancetype)orderedSetWithSet:(NSSet *)set {
    return [self orderedSetWithSet:set copyItems:NO];
}

+ (instancetype)orderedSetWithObjects:(const id[])objects count:(NSUInteger)count {
    return [[[self alloc] initWithObjects:objects count:count] autorelease];
}

+ (instancetype)orderedSetWithObjects:(id)first, ... {
    LIST_OF_ARGUMENTS(list, first);
    return [self orderedSetWithObjects:list.objects count:list.count];
}

+ (instancetype)orderedSetWithArray:(NSArray *)array range:(NSRange)range copyItems:(BOOL)copyItems {
    NSArray *part = [array subarrayWithRange:range];
    return [[[self alloc] initWithArray:part copyItems:copyItems] autorelease];
}

+ (instancetype)orderedSetWithOrderedSet:(NSOrderedSet *)set range:(NSRange)range copyItems:(BOOL)copyItems {
    return [self orderedSetWithArray:set.array range:range copyItems:copyItems];
}

+ (instancetype)orderedSetWithSet:(NSSet *)set copyItems:(BOOL)copyItems {
    return [[[self alloc] initWithSet:set copyItems:copyItems] autorelease];
}

- (instancetype)initWithObject:(id)object {
    return [self initWithObjects:&object count:1];
}
- (instancetype)initWithArray:(NSArray *)array {
    return [self initWithArray:array copyItems:NO];
}
- (instancetype)initWithOrderedSet:(NSOrderedSet *)set {
    return [self initWithArray:set.array];
}
- (instancetype)initWithSet:(NSSet *)set {
    return [self initWithArray:set.allObjects];
}
- (instancetype)initWithSet:(NSSet *)set copyItems:(BOOL)copyItems {
    return [self initWithArray:set.allObjects copyItems:copyItems];
}
- (instancetype)initWithOrderedSet:(NSOrderedSet *)set copyItems:(BOOL)copyItems {
    return [self initWithArray:set.array copyItems:copyItems];
}

- (instancetype)initWithObjects:(id)first, ... {
    LIST_OF_ARGUMENTS(list, first);
    return [self initWithObjects:list.objects count:list.count];
}

- (instancetype)initWithArray:(NSArray *)array copyItems:(BOOL)copyItems {
    SCOPED_LIST list = {0};
    list_add_all(&list, array);
    if (copyItems) list_copy_items(&list);
    return [self initWithObjects:list.objects count:list.count];
}

- (instancetype)initWithArray:(NSArray *)array range:(NSRange)range copyItems:(BOOL)copyItems {
    if (!range_fits(range, array.count)) raise_range([self autorelease], _cmd, range, array.count);
    return [self initWithArray:[array subarrayWithRange:range] copyItems:copyItems];
}

- (instancetype)initWithOrderedSet:(NSOrderedSet *)set range:(NSRange)range copyItems:(BOOL)copyItems {
    return [self initWithArray:set.array range:range copyItems:copyItems];
}

- (id)firstObject {
    return self.count > 0 ? [self objectAtIndex:0] : nil;
}
- (id)lastObject {
    return self.count > 0 ? [self objectAtIndex:self.count - 1] : nil;
}
- (id)objectAtIndexedSubscript:(NSUInteger)index {
    return [self objectAtIndex:index];
}
- (NSOrderedSet *)reversedOrderedSet {
    return [NSOrderedSet orderedSetWithArray:self.reverseObjectEnumerator.allObjects];
}

- (BOOL)containsObject:(id)object {
    return [self indexOfObject:object] != (NSUInteger)NSNotFound;
}
- (BOOL)isEqualToOrderedSet:(NSOrderedSet *)other {
    return [self.array isEqualToArray:other.array];
}
- (BOOL)isEqual:(id)other {
    return [other isKindOfClass:[NSOrderedSet class]] && [self isEqualToOrderedSet:other];
}
- (NSUInteger)hash {
    return self.count;
}
- (BOOL)intersectsOrderedSet:(NSOrderedSet *)other {
    return [self intersectsSet:other.set];
}
- (BOOL)intersectsSet:(NSSet *)other {
    return [self.set intersectsSet:other];
}
- (BOOL)isSubsetOfOrderedSet:(NSOrderedSet *)other {
    return contains_all(other, self);
}
- (BOOL)isSubsetOfSet:(NSSet *)other {
    return contains_all(other, self);
}

- (NSString *)description {
    return [self descriptionWithLocale:nil];
}
- (NSString *)descriptionWithLocale:(id)locale {
    return [self descriptionWithLocale:locale indent:0];
}
- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level {
    return describe_set(self, locale, level);
}

- (NSArray *)objectsAtIndexes:(NSIndexSet *)indexes {
    return [self.array objectsAtIndexes:indexes];
}

- (void)getObjects:(id[])objects range:(NSRange)range {
    [self.array getObjects:objects range:range];
}

- (NSEnumerator *)objectEnumerator {
    return [self.array objectEnumerator];
}

- (NSEnumerator *)reverseObjectEnumerator {
    return [self.array reverseObjectEnumerator];
}

- (void)enumerateObjectsUsingBlock:(ObjectBlock NS_NOESCAPE)block {
    [self.array enumerateObjectsUsingBlock:block];
}

- (void)enumerateObjectsWithOptions:(NSEnumerationOptions)options usingBlock:(ObjectBlock NS_NOESCAPE)block {
    [self.array enumerateObjectsWithOptions:options usingBlock:block];
}

- (void)enumerateObjectsAtIndexes:(NSIndexSet *)indexes
                          options:(NSEnumerationOptions)options
                       usingBlock:(ObjectBlock NS_NOESCAPE)block {
    [self.array enumerateObjectsAtIndexes:indexes options:options usingBlock:block];
}

- (NSUInteger)indexOfObjectPassingTest:(ObjectTest NS_NOESCAPE)test {
    return [self.array indexOfObjectPassingTest:test];
}

- (NSUInteger)indexOfObjectWithOptions:(NSEnumerationOptions)options
                           passingTest:(ObjectTest NS_NOESCAPE)test {
    return [self.array indexOfObjectWithOptions:options passingTest:test];
}

- (NSUInteger)indexOfObjectAtIndexes:(NSIndexSet *)indexes
                             options:(NSEnumerationOptions)options
                         passingTest:(ObjectTest NS_NOESCAPE)test {
    return [self.array indexOfObjectAtIndexes:indexes options:options passingTest:test];
}

- (NSIndexSet *)indexesOfObjectsPassingTest:(ObjectTest NS_NOESCAPE)test {
    return [self.array indexesOfObjectsPassingTest:test];
}

- (NSIndexSet *)indexesOfObjectsWithOptions:(NSEnumerationOptions)options
                                passingTest:(ObjectTest NS_NOESCAPE)test {
    return [self.array indexesOfObjectsWithOptions:options passingTest:test];
}

- (NSIndexSet *)indexesOfObjectsAtIndexes:(NSIndexSet *)indexes
                                  options:(NSEnumerationOptions)options
                              passingTest:(ObjectTest NS_NOESCAPE)test {
    return [self.array indexesOfObjectsAtIndexes:indexes options:options passingTest:test];
}

- (NSUInteger)indexOfObject:(id)object
              inSortedRange:(NSRange)range
                    options:(NSBinarySearchingOptions)options
            usingComparator:(NSComparator NS_NOESCAPE)comparator {
    return [self.array indexOfObject:object inSortedRange:range options:options usingComparator:comparator];
}

- (NSArray *)sortedArrayUsingComparator:(NSComparator NS_NOESCAPE)comparator {
    return [self.array sortedArrayUsingComparator:comparator];
}

- (NSArray *)sortedArrayWithOptions:(NSSortOptions)options
                    usingComparator:(NSComparator NS_NOESCAPE)comparator {
    return [self.array sortedArrayWithOptions:options usingComparator:comparator];
}

@end
