// NSIndexSet against a bit mask, and NSOrderedSet against an array.
// flags: -fobjc-arc-exceptions
#include "collection_checks.h"

static uint64_t bits_of_range(NSRange range) { return ((1UL << range.length) - 1) << range.location; }

static NSIndexSet *indexes_of_bits(uint64_t bits) {
    return [[NSIndexSet indexSetWithIndexesInRange:NSMakeRange(0, 64)]
        indexesWithOptions:NSEnumerationReverse
               passingTest:^BOOL(NSUInteger index, BOOL *stop) { return bits >> index & 1; }];
}

static void check_indexes(NSIndexSet *set, uint64_t bits) {
    __block uint64_t seen = 0;
    __block int runs = 0;
    [set enumerateIndexesUsingBlock:^(NSUInteger index, BOOL *stop) { seen |= 1UL << index; }];
    [set enumerateRangesWithOptions:NSEnumerationReverse usingBlock:^(NSRange range, BOOL *stop) { runs++; }];
    CHECK_EQ(seen, bits);
    CHECK_EQ(runs, __builtin_popcountl(bits & ~(bits << 1)));
    CHECK_EQ(set.count, __builtin_popcountl(bits));
    CHECK_EQUAL(set, indexes_of_bits(bits));

    NSRange range = random_range(60);
    uint64_t inside = bits & bits_of_range(range);
    uint64_t below = bits & ((1UL << range.location) - 1);
    uint64_t above = bits >> (range.location + 1) << (range.location + 1);
    CHECK_EQ([set countOfIndexesInRange:range], __builtin_popcountl(inside));
    CHECK_EQ([set intersectsIndexesInRange:range], inside != 0);
    CHECK_EQ([set containsIndexesInRange:range], inside && inside == bits_of_range(range));
    CHECK_EQ([set indexLessThanIndex:range.location], below ? 63 - __builtin_clzl(below) : NSNotFound);
    CHECK_EQ([set indexGreaterThanIndex:range.location], above ? __builtin_ctzl(above) : NSNotFound);
}

static void index_sets_follow_a_bit_mask(void) {
    NSMutableIndexSet *set = [NSMutableIndexSet indexSet];
    uint64_t bits = 0;
    for (int step = 0; step < 4000; step++) {
        NSRange range = random_range(60);
        uint64_t other = check_random() >> random_below(64);
        other <<= random_below(64);
        uint64_t low = (1UL << range.location) - 1;
        switch (random_below(6)) {
        case 0:
            [set addIndexesInRange:range];
            bits |= bits_of_range(range);
            break;
        case 1:
            [set removeIndexesInRange:range];
            bits &= ~bits_of_range(range);
            break;
        case 2:
            [set addIndexes:indexes_of_bits(other)];
            bits |= other;
            break;
        case 3:
            [set removeIndexes:indexes_of_bits(other)];
            bits &= ~other;
            break;
        case 4:
            [set shiftIndexesStartingAtIndex:range.location by:-(NSInteger)range.length];
            bits = (bits & low >> range.length) | (bits & ~low) >> range.length;
            break;
        default:
            [set shiftIndexesStartingAtIndex:range.location by:(NSInteger)range.length];
            [set removeIndexesInRange:NSMakeRange(64, NSUIntegerMax)];
            bits = (bits & low) | (bits & ~low) << range.length;
        }
        check_indexes(set, bits);
    }
}

static void index_set_details(void) {
    NSMutableIndexSet *set = [indexes_of_bits(0x2e) mutableCopy];
    CHECK([set.description hasSuffix:@">[number of indexes: 4 (in 2 ranges), indexes: (1-3 5)]"]);
    NSUInteger buffer[2];
    NSRange rest = NSMakeRange(2, 10);
    CHECK_EQ([set getIndexes:buffer maxCount:2 inIndexRange:&rest], 2);
    CHECK(buffer[1] == 3 && NSEqualRanges(rest, NSMakeRange(4, 8)));
    CHECK_EQ([set indexLessThanOrEqualToIndex:NSUIntegerMax], 5);
    CHECK_EQ([set indexGreaterThanIndex:NSUIntegerMax], NSNotFound);
    CHECK_REFUSES(NSRangeException, "exceeds maximum index value of NSNotFound - 1",
                  [set addIndex:NSNotFound]);
    CHECK_REFUSES(NSRangeException, "would push last index",
                  [set shiftIndexesStartingAtIndex:0 by:NSNotFound - 5]);
    [set addIndexes:set];
    CHECK_EQ(set.count, 4);
    [set removeIndexes:set];
    CHECK([set.description hasSuffix:@">(no indexes)"] && set.lastIndex == (NSUInteger)NSNotFound);
}

static void edit_both(NSMutableOrderedSet *set, NSMutableArray *model) {
    static NSUInteger unused_value = 1000;
    Token *object = token(random_below(150));
    bool is_new = ![model containsObject:object];
    NSUInteger index = random_below(model.count + 1);
    NSIndexSet *indexes = random_indexes(model.count);
    NSArray *chosen = [model objectsAtIndexes:indexes];
    NSMutableArray *fresh = [NSMutableArray array];
    switch (index == model.count ? 0 : random_below(12)) {
    case 1:
        [set removeObjectAtIndex:index];
        [model removeObjectAtIndex:index];
        break;
    case 2:
        set[index] = object;
        if (is_new) model[index] = object;
        break;
    case 3:
        [set minusSet:[NSSet setWithArray:chosen]];
        [model removeObjectsInArray:chosen];
        break;
    case 4:
        [model removeObjectsAtIndexes:indexes];
        index = MIN(index, model.count);
        [model replaceObjectsInRange:NSMakeRange(index, 0) withObjectsFromArray:chosen];
        [set moveObjectsAtIndexes:indexes toIndex:index];
        break;
    case 5:
        [set exchangeObjectAtIndex:0 withObjectAtIndex:index];
        [model exchangeObjectAtIndex:0 withObjectAtIndex:index];
        break;
    case 6:
        while (fresh.count < indexes.count) [fresh addObject:token(unused_value++)];
        [set insertObjects:fresh atIndexes:indexes];
        [model insertObjects:fresh atIndexes:indexes];
        break;
    case 7:
        [set sortUsingComparator:^(Token *first, Token *second) { return [first compare:second]; }];
        [model sortUsingSelector:@selector(compare:)];
        break;
    default:
        [set insertObject:object atIndex:index];
        if (is_new) [model insertObject:object atIndex:index];
    }
}

static void ordered_sets_follow_an_array(void) {
    NSMutableOrderedSet *set = [NSMutableOrderedSet orderedSet];
    NSMutableArray *model = [NSMutableArray array];
    NSArray *view = set.array;
    for (int step = 0; step < 1500; step++) {
        edit_both(set, model);
        CHECK_EQUAL(view, model);
        NSUInteger index = 0;
        for (id object in model) CHECK_EQ([set indexOfObject:object], index++);
    }
}

static void ordered_set_details(void) {
    NSOrderedSet *set = [NSOrderedSet orderedSetWithObjects:@3, @1, @3, @2, nil];
    CHECK_DESCRIPTION(set, "{(\n    3,\n    1,\n    2\n)}");
    CHECK_EQUAL(set.reversedOrderedSet.array, @[ @2, @1, @3 ]);
    CHECK(![set isEqual:set.reversedOrderedSet] && [set.set isEqual:set.reversedOrderedSet.set]);
    CHECK_EQ(strong_references(set), 3);
    NSMutableOrderedSet *mutable = [set mutableCopy];
    [mutable insertObjects:@[ @1, @4, @4 ]
                 atIndexes:[NSIndexSet indexSetWithIndexesInRange:NSMakeRange(3, 3)]];
    CHECK_EQUAL(mutable.array, @[ @3, @1, @2, @4 ]);
    CHECK([set isSubsetOfOrderedSet:mutable] && ![mutable isSubsetOfSet:set.set]);
    [mutable replaceObjectsAtIndexes:indexes_of_bits(0x9) withObjects:@[ @4, @3 ]];
    CHECK_EQUAL(mutable.array, @[ @4, @1, @2, @3 ]);
    id replacements[] = { @3, @5, @1, @2 };
    [mutable replaceObjectsInRange:NSMakeRange(1, 3) withObjects:replacements count:4];
    CHECK_EQUAL(mutable.array, @[ @4, @3, @5, @1, @2 ]);
    [mutable intersectOrderedSet:set];
    CHECK_EQUAL(mutable, set);
    CHECK_REFUSES(NSRangeException, "index 3 beyond bounds [0 .. 2]", (void)set[3]);
    CHECK_REFUSES(NSInvalidArgumentException, "object cannot be nil", [mutable addObject:nothing]);
    CHECK_REFUSES(NSGenericException, "was mutated", for (id object in mutable)[mutable removeObject:object]);
}

int main(void) {
    RUN(index_sets_follow_a_bit_mask);
    RUN(index_set_details);
    RUN(ordered_sets_follow_an_array);
    RUN(ordered_set_details);
}
