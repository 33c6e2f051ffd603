// NSArray's methods that run user code on its objects: searching, enumerating and sorting. As on a
// Mac, a block may change the array that it is enumerating; indexes past the end are then skipped.
// The concurrent options are hints, and everything runs on the calling thread.
#import "foundation/collections/array.h"

#import "foundation/collections/enumerator.h"
#import "foundation/collections/errors.h"

#import <Foundation/NSSet.h>

static inline void enumerate_range(ArrayView view, NSRange range, NSEnumerationOptions options,
                                   ObjectBlock NS_NOESCAPE block, BOOL *stop) {
    bool reverse = options & NSEnumerationReverse;
    for (NSUInteger i = 0; i < range.length && !*stop; i++) {
        NSUInteger index = range.location + (reverse ? range.length - 1 - i : i);
        if (index < view_count(view)) block(view_at(view, index), index, stop);
    }
}

// Nil indexes stand for the whole array.
static void enumerate(NSArray *array, NSIndexSet *indexes, NSEnumerationOptions options,
                      ObjectBlock NS_NOESCAPE block) {
    ArrayView view = view_of(array);
    if (indexes) {
        [indexes enumerateRangesWithOptions:options
                                 usingBlock:^(NSRange range, BOOL *stop) {
                                     enumerate_range(view, range, options, block, stop);
                                 }];
    } else {
        BOOL stop = NO;
        enumerate_range(view, NSMakeRange(0, view_count(view)), options, block, &stop);
    }
}

static NSUInteger first_passing(NSArray *array, NSIndexSet *indexes, NSEnumerationOptions options,
                                ObjectTest NS_NOESCAPE test) {
    __block NSUInteger found = NSNotFound;
    enumerate(array, indexes, options, ^(id object, NSUInteger index, BOOL *stop) {
        if (!test(object, index, stop)) return;
        found = index;
        *stop = YES;
    });
    return found;
}

static NSIndexSet *all_passing(NSArray *array, NSIndexSet *indexes, NSEnumerationOptions options,
                               ObjectTest NS_NOESCAPE test) {
    NSMutableIndexSet *found = [NSMutableIndexSet indexSet];
    enumerate(array, indexes, options, ^(id object, NSUInteger index, BOOL *stop) {
        if (test(object, index, stop)) [found addIndex:index];
    });
    return found;
}

static inline NSUInteger index_in_range(NSArray *array, SEL _cmd, id object, NSRange range, bool identical) {
    ArrayView view = view_of(array);
    if (!range_fits(range, view_count(view))) raise_range([NSArray class], _cmd, range, view_count(view));
    for (NSUInteger index = range.location; object && index < NSMaxRange(range); index++) {
        id member = view_at(view, index);
        if (identical ? member == object : members_equal(object, member)) return index;
    }
    return NSNotFound;
}

// Searching a short array also honours an -isEqual: that comes with no matching -hash.
id array_for_searching(NSArray *array) {
    enum { LONGEST_LINEAR_SEARCH = 32 };
    return array.count <= LONGEST_LINEAR_SEARCH ? array : [NSSet setWithArray:array];
}

@implementation NSArray (NSArraySearching)

- (BOOL)containsObject:(id)object {
    return [self indexOfObject:object] != (NSUInteger)NSNotFound;
}

- (NSUInteger)indexOfObject:(id)object {
    return index_in_range(self, _cmd, object, NSMakeRange(0, self.count), false);
}
- (NSUInteger)indexOfObject:(id)object inRange:(NSRange)range {
    return index_in_range(self, _cmd, object, range, false);
}
- (NSUInteger)indexOfObjectIdenticalTo:(id)object {
    return index_in_range(self, _cmd, object, NSMakeRange(0, self.count), true);
}
- (NSUInteger)indexOfObjectIdenticalTo:(id)object inRange:(NSRange)range {
    return index_in_range(self, _cmd, object, range, true);
}

- (id)firstObjectCommonWithArray:(NSArray *)other {
    id candidates = array_for_searching(other);
    for (id object in self)
        if ([candidates containsObject:object]) return object;
    return nil;
}

- (void)makeObjectsPerformSelector:(SEL)selector {
    [self makeObjectsPerformSelector:selector withObject:nil];
}

- (void)makeObjectsPerformSelector:(SEL)selector withObject:(id)argument {
    require_non_nil(self, _cmd, selector, "selector");
    SCOPED_LIST list = {0};
    list_add_all(&list, self);
    for (NSUInteger i = 0; i < list.count; i++)
        ((void (*)(id, SEL, id))objc_msgSend)(list.objects[i], selector, argument);
}

- (NSEnumerator *)objectEnumerator {
    return enumerator_over(self);
}
- (NSEnumerator *)reverseObjectEnumerator {
    return enumerator_reversing(self);
}

- (void)enumerateObjectsUsingBlock:(ObjectBlock NS_NOESCAPE)block {
    [self enumerateObjectsWithOptions:0 usingBlock:block];
}

- (void)enumerateObjectsWithOptions:(NSEnumerationOptions)options usingBlock:(ObjectBlock NS_NOESCAPE)block {
    require_non_nil(self, _cmd, block, "block");
    enumerate(self, nil, options, block);
}

- (void)enumerateObjectsAtIndexes:(NSIndexSet *)indexes
                          options:(NSEnumerationOptions)options
                       usingBlock:(ObjectBlock NS_NOESCAPE)block {
    require_non_nil(self, _cmd, block, "block");
    require_indexes(self, _cmd, indexes, self.count);
    enumerate(self, indexes, options, block);
}

- (NSUInteger)indexOfObjectPassingTest:(ObjectTest NS_NOESCAPE)test {
    return [self indexOfObjectWithOptions:0 passingTest:test];
}

- (NSUInteger)indexOfObjectWithOptions:(NSEnumerationOptions)options
                           passingTest:(ObjectTest NS_NOESCAPE)test {
    require_non_nil(self, _cmd, test, "predicate");
    return first_passing(self, nil, options, test);
}

- (NSUInteger)indexOfObjectAtIndexes:(NSIndexSet *)indexes
                             options:(NSEnumerationOptions)options
                         passingTest:(ObjectTest NS_NOESCAPE)test {
    require_non_nil(self, _cmd, test, "predicate");
    require_indexes(self, _cmd, indexes, self.count);
    return first_passing(self, indexes, options, test);
}

- (NSIndexSet *)indexesOfObjectsPassingTest:(ObjectTest NS_NOESCAPE)test {
    return [self indexesOfObjectsWithOptions:0 passingTest:test];
}

- (NSIndexSet *)indexesOfObjectsWithOptions:(NSEnumerationOptions)options
                                passingTest:(ObjectTest NS_NOESCAPE)test {
    require_non_nil(self, _cmd, test, "predicate");
    return all_passing(self, nil, options, test);
}

- (NSIndexSet *)indexesOfObjectsAtIndexes:(NSIndexSet *)indexes
                                  options:(NSEnumerationOptions)options
                              passingTest:(ObjectTest NS_NOESCAPE)test {
    require_non_nil(self, _cmd, test, "predicate");
    require_indexes(self, _cmd, indexes, self.count);
    return all_passing(self, indexes, options, test);
}

- (NSUInteger)indexOfObject:(id)object
              inSortedRange:(NSRange)range
                    options:(NSBinarySearchingOptions)options
            usingComparator:(NSComparator NS_NOESCAPE)comparator {
    require_non_nil(self, _cmd, object, "object");
    require_non_nil(self, _cmd, comparator, "comparator");
    require_range(self, _cmd, range, self.count);
    bool wants_last = options & NSBinarySearchingLastEqual;
    if (wants_last && options & NSBinarySearchingFirstEqual)
        raise_invalid(
            self, _cmd,
            @"both NSBinarySearchingFirstEqual and NSBinarySearchingLastEqual options cannot be specified");

    ArrayView view = view_of(self);
    NSUInteger low = range.location;
    NSUInteger high = NSMaxRange(range);
    NSUInteger found = NSNotFound;
    while (low < high) {
        NSUInteger middle = low + (high - low) / 2;
        NSComparisonResult order = comparator(view_at(view, middle), object);
        if (order == NSOrderedSame) found = middle;
        if (order < 0 || (order == NSOrderedSame && wants_last))
            low = middle + 1;
        else
            high = middle;
    }
    return options & NSBinarySearchingInsertionIndex ? low : found;
}

- (NSArray *)sortedArrayUsingComparator:(NSComparator NS_NOESCAPE)comparator {
    return [self sortedArrayWithOptions:0 usingComparator:comparator];
}

- (NSArray *)sortedArrayWithOptions:(NSSortOptions)options
                    usingComparator:(NSComparator NS_NOESCAPE)comparator {
    require_non_nil(self, _cmd, comparator, "comparator");
    SCOPED_LIST list = {0};
    list_add_sorted(&list, self, comparator);
    return array_from_list(&list);
}

- (NSArray *)sortedArrayUsingSelector:(SEL)selector {
    require_non_nil(self, _cmd, selector, "selector");
    return [self sortedArrayUsingComparator:COMPARATOR_FOR_SELECTOR(selector)];
}

- (NSArray *)sortedArrayUsingFunction:(NSInteger(NS_NOESCAPE *)(id, id, void *))compare
                              context:(void *)context {
    require_non_nil(self, _cmd, compare, "function");
    return [self sortedArrayUsingComparator:COMPARATOR_FOR_FUNCTION(compare, context)];
}

@end
