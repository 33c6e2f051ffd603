// NSIndexSet and NSMutableIndexSet. The indexes are a sorted Deque of ranges, none empty, with a
// gap between each and the next, so equal sets have equal ranges. `_count` is their total length.
#import <Foundation/NSIndexSet.h>

#import "foundation/collections/deque.h"
#import "foundation/collections/errors.h"

typedef void (^IndexBlock)(NSUInteger index, BOOL *stop);
typedef void (^RangeBlock)(NSRange range, BOOL *stop);
typedef BOOL (^IndexTest)(NSUInteger index, BOOL *stop);

enum { WORDS_PER_RANGE = sizeof(NSRange) / sizeof(uintptr_t) };
static const NSRange every_index = {0, NSIntegerMax};

@interface NSIndexSet () {
  @package
    Deque _deque;
    NSUInteger _count;
}
@end

static NSUInteger range_count(NSIndexSet *set) { return set ? set->_deque.count / WORDS_PER_RANGE : 0; }

// The end of a range that a caller gave, which may run past every index.
static NSUInteger clamped_end(NSRange range) {
    return range_fits(range, NSNotFound) ? NSMaxRange(range) : NSNotFound;
}

// The position of the first range that holds `index` or lies above it.
static NSUInteger first_range_from(NSIndexSet *set, NSUInteger index) {
    NSUInteger low = 0;
    NSUInteger high = range_count(set);
    if (high > 0 && NSMaxRange(set->_deque.ranges[high - 1]) <= index) return high;
    while (low < high) {
        NSUInteger middle = low + (high - low) / 2;
        if (NSMaxRange(set->_deque.ranges[middle]) <= index)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

// The lowest run of the set's indexes within [start, end). Its length is zero if there is none.
static NSRange first_run(NSIndexSet *set, NSUInteger start, NSUInteger end) {
    NSUInteger position = first_range_from(set, start);
    if (start >= end || position == range_count(set)) return NSMakeRange(NSNotFound, 0);
    return NSIntersectionRange(set->_deque.ranges[position], NSMakeRange(start, end - start));
}

static NSRange last_run(NSIndexSet *set, NSUInteger start, NSUInteger end) {
    NSUInteger position = first_range_from(set, end);
    if (position < range_count(set) && set->_deque.ranges[position].location < end) position++;
    if (start >= end || position == 0) return NSMakeRange(NSNotFound, 0);
    return NSIntersectionRange(set->_deque.ranges[position - 1], NSMakeRange(start, end - start));
}

// Puts `count` ranges in the place of those at positions [first, end).
static void replace_ranges(NSIndexSet *set, NSUInteger first, NSUInteger end, const NSRange *ranges,
                           NSUInteger count) {
    NSUInteger total = set->_count;
    for (NSUInteger i = first; i < end; i++) total -= set->_deque.ranges[i].length;
    deque_splice(&set->_deque, first * WORDS_PER_RANGE, (end - first) * WORDS_PER_RANGE,
                 count * WORDS_PER_RANGE);
    for (NSUInteger i = 0; i < count; i++) total += (set->_deque.ranges[first + i] = ranges[i]).length;
    set->_count = total;
}

static void require_valid_range(id self, SEL _cmd, NSRange range) {
    if (range.length > 0 && !range_fits(range, NSNotFound))
        raise_for_method(NSRangeException, self, _cmd,
                         "Range {%lu, %lu} exceeds maximum index value of NSNotFound - 1", range.location,
                         range.length);
}

static void add_range(NSIndexSet *set, NSRange range) {
    if (range.length == 0) return;
    NSUInteger first = range.location > 0 ? first_range_from(set, range.location - 1) : 0;
    NSUInteger end = first;
    for (; end < range_count(set) && set->_deque.ranges[end].location <= NSMaxRange(range); end++)
        range = NSUnionRange(range, set->_deque.ranges[end]);
    replace_ranges(set, first, end, &range, 1);
}

// Removes [start, stop). If that is empty and inside a range, splits the range into two that touch.
static void cut(NSIndexSet *set, NSUInteger start, NSUInteger stop) {
    NSRange kept[2];
    NSUInteger kept_count = 0;
    NSUInteger first = first_range_from(set, start);
    NSUInteger end = first;
    for (; end < range_count(set) && set->_deque.ranges[end].location < stop; end++) {
        NSRange range = set->_deque.ranges[end];
        if (range.location < start) kept[kept_count++] = NSMakeRange(range.location, start - range.location);
        if (NSMaxRange(range) > stop) kept[kept_count++] = NSMakeRange(stop, NSMaxRange(range) - stop);
    }
    replace_ranges(set, first, end, kept, kept_count);
}

@implementation NSIndexSet

+ (instancetype)indexSet {
    return [[[self alloc] init] autorelease];
}
+ (instancetype)indexSetWithIndex:(NSUInteger)index {
    return [[[self alloc] initWithIndex:index] autorelease];
}
+ (instancetype)indexSetWithIndexesInRange:(NSRange)range {
    return [[[self alloc] initWithIndexesInRange:range] autorelease];
}

- (instancetype)initWithIndex:(NSUInteger)index {
    return [self initWithIndexesInRange:NSMakeRange(index, 1)];
}

- (instancetype)initWithIndexesInRange:(NSRange)range {
    if (!range_fits(range, NSNotFound) && range.length > 0)
        require_valid_range([self autorelease], _cmd, range);
    if ((self = [super init])) add_range(self, range);
    return self;
}

- (instancetype)initWithIndexSet:(NSIndexSet *)other {
    if ((self = [super init]) && other) replace_ranges(self, 0, 0, other->_deque.ranges, range_count(other));
    return self;
}

- (void)dealloc {
    deque_free(&_deque);
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
    return [[NSIndexSet alloc] initWithIndexSet:self];
}
- (id)mutableCopyWithZone:(NSZone *)zone {
    return [[NSMutableIndexSet alloc] initWithIndexSet:self];
}

- (NSUInteger)count {
    return _count;
}
- (NSUInteger)firstIndex {
    return [self indexGreaterThanOrEqualToIndex:0];
}
- (NSUInteger)lastIndex {
    return [self indexLessThanIndex:NSNotFound];
}

- (NSUInteger)indexGreaterThanOrEqualToIndex:(NSUInteger)index {
    NSRange run = first_run(self, index, NSNotFound);
    return run.length > 0 ? run.location : NSNotFound;
}

- (NSUInteger)indexLessThanIndex:(NSUInteger)index {
    NSRange run = last_run(self, 0, index);
    return run.length > 0 ? NSMaxRange(run) - 1 : NSNotFound;
}

- (NSUInteger)indexGreaterThanIndex:(NSUInteger)index {
    return [self indexGreaterThanOrEqualToIndex:clamped_end(NSMakeRange(index, 1))];
}
- (NSUInteger)indexLessThanOrEqualToIndex:(NSUInteger)index {
    return [self indexLessThanIndex:clamped_end(NSMakeRange(index, 1))];
}

- (NSUInteger)getIndexes:(NSUInteger *)buffer
                maxCount:(NSUInteger)capacity
            inIndexRange:(NSRangePointer)range {
    __block NSUInteger filled = 0;
    if (capacity == 0) return 0;
    [self enumerateIndexesInRange:range ? *range : every_index
                          options:0
                       usingBlock:^(NSUInteger index, BOOL *stop) {
                           buffer[filled++] = index;
                           *stop = filled == capacity;
                       }];
    if (range && filled > 0)
        *range = NSMakeRange(buffer[filled - 1] + 1, clamped_end(*range) - buffer[filled - 1] - 1);
    return filled;
}

- (NSUInteger)countOfIndexesInRange:(NSRange)range {
    __block NSUInteger count = 0;
    [self enumerateRangesInRange:range
                         options:0
                      usingBlock:^(NSRange run, BOOL *stop) { count += run.length; }];
    return count;
}

- (BOOL)containsIndex:(NSUInteger)index {
    return [self intersectsIndexesInRange:NSMakeRange(index, 1)];
}
- (BOOL)intersectsIndexesInRange:(NSRange)range {
    return first_run(self, range.location, clamped_end(range)).length > 0;
}

- (BOOL)containsIndexesInRange:(NSRange)range {
    return range.length > 0 && first_run(self, range.location, clamped_end(range)).length == range.length;
}

- (BOOL)containsIndexes:(NSIndexSet *)other {
    for (NSUInteger i = 0; i < range_count(other); i++)
        if (![self containsIndexesInRange:other->_deque.ranges[i]]) return NO;
    return YES;
}

- (BOOL)isEqualToIndexSet:(NSIndexSet *)other {
    return other && _count == other.count && [self containsIndexes:other];
}
- (BOOL)isEqual:(id)other {
    return [other isKindOfClass:[NSIndexSet class]] && [self isEqualToIndexSet:other];
}
- (NSUInteger)hash {
    return (self.firstIndex * 65599 + self.lastIndex) * 65599 + _count;
}

- (NSString *)description {
    if (_count == 0) return [NSString stringWithFormat:@"<%@: %p>(no indexes)", [self class], (void *)self];
    NSMutableArray *runs = [NSMutableArray array];
    [self enumerateRangesUsingBlock:^(NSRange run, BOOL *stop) {
        [runs addObject:run.length == 1
                            ? [NSString stringWithFormat:@"%lu", run.location]
                            : [NSString stringWithFormat:@"%lu-%lu", run.location, NSMaxRange(run) - 1]];
    }];
    return [NSString stringWithFormat:@"<%@: %p>[number of indexes: %lu (in %lu ranges), indexes: (%@)]",
                                      [self class], (void *)self, _count, runs.count,
                                      [runs componentsJoinedByString:@" "]];
}

- (void)enumerateRangesUsingBlock:(RangeBlock NS_NOESCAPE)block {
    [self enumerateRangesWithOptions:0 usingBlock:block];
}

- (void)enumerateRangesWithOptions:(NSEnumerationOptions)options usingBlock:(RangeBlock NS_NOESCAPE)block {
    [self enumerateRangesInRange:every_index options:options usingBlock:block];
}

// Each run is looked up afresh, so the block may change the set.
- (void)enumerateRangesInRange:(NSRange)range
                       options:(NSEnumerationOptions)options
                    usingBlock:(RangeBlock NS_NOESCAPE)block {
    require_non_nil(self, _cmd, block, "block");
    bool reverse = options & NSEnumerationReverse;
    NSUInteger start = range.location;
    NSUInteger end = clamped_end(range);
    for (BOOL stop = NO; !stop;) {
        NSRange run = reverse ? last_run(self, start, end) : first_run(self, start, end);
        if (run.length == 0) break;
        block(run, &stop);
        if (reverse)
            end = run.location;
        else
            start = NSMaxRange(run);
    }
}

- (void)enumerateIndexesUsingBlock:(IndexBlock NS_NOESCAPE)block {
    [self enumerateIndexesWithOptions:0 usingBlock:block];
}

- (void)enumerateIndexesWithOptions:(NSEnumerationOptions)options usingBlock:(IndexBlock NS_NOESCAPE)block {
    [self enumerateIndexesInRange:every_index options:options usingBlock:block];
}

- (void)enumerateIndexesInRange:(NSRange)range
                        options:(NSEnumerationOptions)options
                     usingBlock:(IndexBlock NS_NOESCAPE)block {
    require_non_nil(self, _cmd, block, "block");
    [self
        enumerateRangesInRange:range
                       options:options
                    usingBlock:^(NSRange run, BOOL *stop) {
                        for (NSUInteger i = 0; i < run.length && !*stop; i++)
                            block(options & NSEnumerationReverse ? NSMaxRange(run) - 1 - i : run.location + i,
                                  stop);
                    }];
}

- (NSUInteger)indexPassingTest:(IndexTest NS_NOESCAPE)test {
    return [self indexWithOptions:0 passingTest:test];
}

- (NSUInteger)indexWithOptions:(NSEnumerationOptions)options passingTest:(IndexTest NS_NOESCAPE)test {
    return [self indexInRange:every_index options:options passingTest:test];
}

- (NSUInteger)indexInRange:(NSRange)range
                   options:(NSEnumerationOptions)options
               passingTest:(IndexTest NS_NOESCAPE)test {
    require_non_nil(self, _cmd, test, "predicate");
    __block NSUInteger found = NSNotFound;
    [self enumerateIndexesInRange:range
                          options:options
                       usingBlock:^(NSUInteger index, BOOL *stop) {
                           if (!test(index, stop)) return;
                           found = index;
                           *stop = YES;
                       }];
    return found;
}

- (NSIndexSet *)indexesPassingTest:(IndexTest NS_NOESCAPE)test {
    return [self indexesWithOptions:0 passingTest:test];
}

- (NSIndexSet *)indexesWithOptions:(NSEnumerationOptions)options passingTest:(IndexTest NS_NOESCAPE)test {
    return [self indexesInRange:every_index options:options passingTest:test];
}

- (NSIndexSet *)indexesInRange:(NSRange)range
                       options:(NSEnumerationOptions)options
                   passingTest:(IndexTest NS_NOESCAPE)test {
    require_non_nil(self, _cmd, test, "predicate");
    NSIndexSet *found = [NSIndexSet indexSet];
    [self enumerateIndexesInRange:range
                          options:options
                       usingBlock:^(NSUInteger index, BOOL *stop) {
                           if (test(index, stop)) add_range(found, NSMakeRange(index, 1));
                       }];
    return found;
}

@end

@implementation NSMutableIndexSet

- (void)addIndex:(NSUInteger)index {
    [self addIndexesInRange:NSMakeRange(index, 1)];
}

- (void)addIndexesInRange:(NSRange)range {
    require_valid_range(self, _cmd, range);
    add_range(self, range);
}

- (void)removeIndex:(NSUInteger)index {
    [self removeIndexesInRange:NSMakeRange(index, 1)];
}

- (void)removeIndexesInRange:(NSRange)range {
    if (range.location < clamped_end(range)) cut(self, range.location, clamped_end(range));
}

- (void)removeAllIndexes {
    [self removeIndexesInRange:every_index];
}

// Both bulk edits rebuild only the ranges that `other` spans, in a scratch set that grows at its end.
- (void)_selkie_editIndexes:(NSIndexSet *)other adding:(bool)adding {
    if (other.count == 0) return;
    NSUInteger first = other.firstIndex > 0 ? first_range_from(self, other.firstIndex - 1) : 0;
    NSUInteger end = MIN(first_range_from(self, other.lastIndex + 1) + 1, range_count(self));
    NSIndexSet *edited = [NSIndexSet indexSet];
    NSUInteger next = first;
    for (NSUInteger i = 0; i < range_count(other); i++) {
        NSRange range = other->_deque.ranges[i];
        while (next < end && _deque.ranges[next].location < NSMaxRange(range))
            add_range(edited, _deque.ranges[next++]);
        if (adding)
            add_range(edited, range);
        else
            cut(edited, range.location, NSMaxRange(range));
    }
    while (next < end) add_range(edited, _deque.ranges[next++]);
    replace_ranges(self, first, end, edited->_deque.ranges, range_count(edited));
}

- (void)addIndexes:(NSIndexSet *)other {
    [self _selkie_editIndexes:other adding:true];
}
- (void)removeIndexes:(NSIndexSet *)other {
    [self _selkie_editIndexes:other adding:false];
}

// A shift to the left overwrites the indexes that it moves over, and drops any that fall below zero.
- (void)shiftIndexesStartingAtIndex:(NSUInteger)index by:(NSInteger)delta {
    NSUInteger last = self.lastIndex;
    if (delta > 0 && _count > 0 && last >= index && (NSUInteger)delta >= NSNotFound - last)
        raise_for_method(
            NSRangeException, self, _cmd,
            "Incrementing by %ld would push last index beyond maximum index value of NSNotFound - 1", delta);
    NSUInteger drop = delta < 0 ? -(NSUInteger)delta : 0;
    cut(self, index - MIN(index, drop), MAX(index, drop));
    SCOPED_DEQUE old = deque_take(&_deque);
    _count = 0;
    for (NSUInteger i = 0; i < old.count / WORDS_PER_RANGE; i++) {
        NSRange range = old.ranges[i];
        if (range.location >= index) range.location += (NSUInteger)delta;
        add_range(self, range);
    }
}

@end
