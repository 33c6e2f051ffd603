// NSArray and NSMutableArray, and a user's subclass, against a C array and Apple's wording.
// flags: -fobjc-arc-exceptions
#include "collection_checks.h"

@interface Wrapped : NSMutableArray
@end
@implementation Wrapped {
    NSMutableArray *_inner;
}
- (instancetype)init {
    if ((self = [super init])) _inner = [NSMutableArray array];
    return self;
}
- (NSUInteger)count {
    return _inner.count;
}
- (id)objectAtIndex:(NSUInteger)index {
    return _inner[index];
}
- (void)insertObject:(id)object atIndex:(NSUInteger)index {
    [_inner insertObject:object atIndex:index];
}
- (void)removeObjectAtIndex:(NSUInteger)index {
    [_inner removeObjectAtIndex:index];
}
@end

@interface Unfinished : NSArray
@end
@implementation Unfinished
@end

static int model[4096];
static NSUInteger model_count;

static void model_insert(NSUInteger index, int value) {
    memmove(model + index + 1, model + index, (model_count++ - index) * sizeof *model);
    model[index] = value;
}

static void model_remove(NSUInteger index) {
    memmove(model + index, model + index + 1, (--model_count - index) * sizeof *model);
}

static int compare_ints(const void *first, const void *second) {
    return *(const int *)first - *(const int *)second;
}

static void edit_in_bulk(NSMutableArray *array, int value) {
    NSRange range = random_range(model_count);
    NSIndexSet *indexes = random_indexes(model_count);
    NSMutableArray *fresh = [NSMutableArray array];
    for (NSUInteger i = 0; i < indexes.count; i++) [fresh addObject:token(value)];
    switch (random_below(5)) {
    case 0:
        [array replaceObjectsInRange:range withObjectsFromArray:fresh];
        for (NSUInteger i = 0; i < range.length; i++) model_remove(range.location);
        for (NSUInteger i = 0; i < fresh.count; i++) model_insert(range.location, value);
        break;
    case 1:
        [array removeObjectsAtIndexes:indexes];
        for (NSUInteger i = model_count; i-- > 0;)
            if ([indexes containsIndex:i]) model_remove(i);
        break;
    case 2:
        [array insertObjects:fresh atIndexes:indexes];
        for (NSUInteger i = 0; i < model_count; i++)
            if ([indexes containsIndex:i]) model_insert(i, value);
        break;
    case 3:
        [array removeObject:token(value)];
        for (NSUInteger i = model_count; i-- > 0;)
            if (model[i] == value) model_remove(i);
        break;
    default:
        if (random_below(8) > 0) break;
        [array sortUsingSelector:@selector(compare:)];
        qsort(model, model_count, sizeof *model, compare_ints);
    }
}

static void follows_the_model(NSMutableArray<Token *> *array) {
    model_count = 0;
    for (int step = 0; step < 3000; step++) {
        int value = (int)random_below(40);
        NSUInteger places[] = {0, model_count, random_below(model_count + 1)};
        NSUInteger index = places[random_below(3)];
        NSUInteger choice = random_below(step % 1000 < 600 ? 8 : 14);
        if (choice < 4 || model_count == 0) {
            [array insertObject:token(value) atIndex:index];
            model_insert(index, value);
        } else if (choice == 4) {
            array[index] = token(value);
            model[index] = value;
            model_count += index == model_count;
        } else if (choice < 7) {
            edit_in_bulk(array, value);
        } else {
            [array removeObjectAtIndex:MIN(index, model_count - 1)];
            model_remove(MIN(index, model_count - 1));
        }
        NSUInteger seen = 0;
        for (Token *member in array) CHECK_EQ(member.value, model[seen++]);
        CHECK_EQ(seen, model_count);
    }
}

static void concrete_array_follows_the_model(void) { follows_the_model([NSMutableArray array]); }
static void subclass_follows_the_model(void) { follows_the_model([Wrapped arrayWithCapacity:1]); }

static void creating_and_copying(void) {
    NSArray *array = [NSArray arrayWithObjects:@1, @2, @3, nil];
    CHECK_EQUAL(array, @[ @1, @2.0, @3 ]);
    CHECK_EQUAL([Wrapped arrayWithArray:array], array);
    CHECK_EQ([NSArray new], @[]);
    CHECK([array copy] == array && ![@[] isEqualToArray:nothing]);
    CHECK_EQUAL([[array class] arrayWithObject:@1], @[ @1 ]);
    NSMutableArray *mutable = [array mutableCopy];
    NSArray *frozen = [mutable copy];
    [mutable addObjectsFromArray:mutable];
    CHECK_EQUAL(frozen, array);
    CHECK_EQUAL(mutable, [array arrayByAddingObjectsFromArray:array]);
    CHECK_EQUAL([[array subarrayWithRange:NSMakeRange(1, 2)] arrayByAddingObject:@4], @[ @2, @3, @4 ]);
    NSArray *tokens = @[ token(1) ];
    NSArray *copies = [[NSArray alloc] initWithArray:tokens copyItems:YES];
    CHECK(copies[0] != tokens[0] && [copies isEqual:tokens]);
    CHECK(strong_references(mutable) == 6 && strong_references(tokens) == 1 && strong_references(@[]) == 0);
}

static void searching(void) {
    NSArray<NSNumber *> *array = @[ @1, @3, @3, @3, @7 ];
    CHECK_EQ([array indexOfObject:@3.0], 1);
    CHECK_EQ([array indexOfObject:@3 inRange:NSMakeRange(3, 2)], 3);
    CHECK_EQ([array indexOfObjectIdenticalTo:@3.0], NSNotFound);
    CHECK(![array containsObject:nothing] && !@[].firstObject && !@[].lastObject);
    CHECK_EQUAL([array firstObjectCommonWithArray:(@[ @7, @3 ])], @3);
    BOOL (^is_three)(NSNumber *, NSUInteger, BOOL *) =
        ^BOOL(NSNumber *number, NSUInteger index, BOOL *stop) { return number.intValue == 3; };
    CHECK_EQ([array indexOfObjectWithOptions:NSEnumerationReverse passingTest:is_three], 3);
    CHECK_EQUAL([array objectsAtIndexes:[array indexesOfObjectsPassingTest:is_three]], @[ @3, @3, @3 ]);

    NSUInteger (^search)(id, NSBinarySearchingOptions) = ^(id object, NSBinarySearchingOptions options) {
        return [array indexOfObject:object
                      inSortedRange:NSMakeRange(0, 5)
                            options:options
                    usingComparator:^(id first, id second) { return [first compare:second]; }];
    };
    CHECK_EQ(search(@3, NSBinarySearchingFirstEqual), 1);
    CHECK_EQ(search(@3, NSBinarySearchingLastEqual), 3);
    CHECK_EQ(search(@3, NSBinarySearchingLastEqual | NSBinarySearchingInsertionIndex), 4);
    CHECK_EQ(search(@2, 0), NSNotFound);
    CHECK_EQ(search(@9, NSBinarySearchingInsertionIndex), 5);
}

static void sorting_is_stable_and_survives_exceptions(void) {
    NSMutableArray<Token *> *array = [NSMutableArray array];
    for (int i = 0; i < 300; i++) [array addObject:token(random_below(20))];
    NSArray *before = [array copy];
    for (int fuse = 1; fuse < 1500; fuse += 97) {
        token_fuse = fuse;
        CHECK_REFUSES(NSGenericException, "blown", [array sortUsingSelector:@selector(compare:)]);
        CHECK_EQUAL(array, before);
    }
    [array sortUsingDescriptors:@[ [NSSortDescriptor sortDescriptorWithKey:@"value" ascending:NO] ]];
    for (NSUInteger i = 1; i < array.count; i++) {
        CHECK(array[i - 1].value >= array[i].value);
        if (array[i - 1].value == array[i].value)
            CHECK([before indexOfObjectIdenticalTo:array[i - 1]] < [before
                                                                       indexOfObjectIdenticalTo:array[i]]);
    }
    CHECK_REFUSES(NSGenericException, "was mutated", [array sortUsingComparator:^(id first, id second) {
                      [array removeAllObjects];
                      return NSOrderedSame;
                  }]);
}

static void sort_descriptors_chain(void) {
    NSSortDescriptor *by_length = [NSSortDescriptor sortDescriptorWithKey:@"length" ascending:YES];
    NSSortDescriptor *by_text =
        [NSSortDescriptor sortDescriptorWithKey:nil
                                      ascending:YES
                                     comparator:^(id first, id second) { return [first compare:second]; }];
    NSSet *words = [NSSet setWithObjects:@"bb", @"c", @"aa", nil];
    CHECK_EQUAL([words sortedArrayUsingDescriptors:(@[ by_length, by_text.reversedSortDescriptor ])],
                @[ @"c", @"bb", @"aa" ]);
    CHECK_EQUAL([by_length.reversedSortDescriptor reversedSortDescriptor], by_length);
    CHECK_EQ(by_length.comparator(@1, @2), NSOrderedAscending);
    CHECK_EQ([by_length compareObject:@{} toObject:@""], NSOrderedAscending);
}

static void mutation_while_enumerating(void) {
    NSMutableArray *array = [@[ @1, @2, @3, @4 ] mutableCopy];
    CHECK_REFUSES(NSGenericException, "> was mutated while being enumerated.",
                  for (id object in array)[array addObject:object]);
    NSEnumerator *enumerator = array.objectEnumerator;
    CHECK_EQUAL(enumerator.nextObject, @1);
    CHECK_EQUAL(enumerator.allObjects, @[ @2, @3, @4, @1 ]);
    enumerator = array.objectEnumerator;
    [array removeObject:enumerator.nextObject];
    CHECK_REFUSES(NSGenericException, "*** Collection <__NSArrayM: 0x", [enumerator nextObject]);

    for (NSNumber *number in array.reverseObjectEnumerator)
        if (number.intValue == 3) [array removeObject:number];
    CHECK_EQUAL(array, @[ @2, @4 ]);
    [array
        enumerateObjectsUsingBlock:^(id object, NSUInteger index, BOOL *stop) { [array removeAllObjects]; }];
    CHECK_EQ(array.count, 0);
}

static void dealloc_may_use_the_array(void) {
    NSMutableArray *array = [NSMutableArray array];
    @autoreleasepool {
        for (int i = 0; i < 4; i++) [array addObject:token(i)];
        for (Token *member in array) member.farewell = ^{ [array addObject:@(array.count)]; };
    }
    [array removeObjectsInRange:NSMakeRange(0, 2)];
    CHECK_EQ(array.count, 4);
    [array removeAllObjects];
    CHECK_EQUAL(array, @[ @0, @1 ]);
}

static void bad_input_changes_nothing(void) {
    NSMutableArray *array = [@[ @1, @2 ] mutableCopy];
    NSString *invalid = NSInvalidArgumentException;
    CHECK_REFUSES(invalid, "*** -[__NSArrayM insertObject:atIndex:]: object cannot be nil",
                  [array addObject:nothing]);
    CHECK_REFUSES(invalid, "setObject:atIndexedSubscript:]: object cannot be nil", array[2] = nothing);
    CHECK_REFUSES(
        invalid,
        "*** -[__NSPlaceholderArray initWithObjects:count:]: attempt to insert nil object from objects[1]",
        (void)@[ @1, nothing ]);
    CHECK_REFUSES(invalid, "count of array (2) differs from count of index set (0)",
                  [array insertObjects:array atIndexes:[NSIndexSet indexSet]]);
    CHECK_REFUSES(invalid, "Define -[Unfinished count]!", (void)[Unfinished new].count);
    CHECK_REFUSES(NSRangeException, "insertObject:atIndex:]: index 3 beyond bounds [0 .. 1]",
                  [array insertObject:@1 atIndex:3]);
    CHECK_REFUSES(NSRangeException, "range {2, 1} extends beyond bounds [0 .. 1]",
                  [array removeObjectAtIndex:2]);
    CHECK_REFUSES(NSRangeException, "index 2 beyond", [array exchangeObjectAtIndex:0 withObjectAtIndex:2]);
    CHECK_REFUSES(NSRangeException,
                  "*** -[NSArray subarrayWithRange:]: range {1, 18446744073709551615} extends",
                  [array subarrayWithRange:NSMakeRange(1, NSUIntegerMax)]);
    CHECK_REFUSES(NSRangeException, "index 2 in index set beyond bounds [0 .. 1]",
                  [array removeObjectsAtIndexes:[NSIndexSet indexSetWithIndexesInRange:NSMakeRange(0, 3)]]);
    CHECK_REFUSES(NSRangeException, "*** -[__NSArray0 objectAtIndex:]: index 0 beyond bounds for empty array",
                  [@[] objectAtIndex:0]);
    CHECK_EQUAL(array, @[ @1, @2 ]);
}

static void descriptions(void) {
    CHECK_DESCRIPTION(@[], "(\n)");
    CHECK_DESCRIPTION((@[ @"a1", @"", @"a_b", @"\"é\\\n", @-1, [NSNull null], [NSData data] ]),
                      "(\n    a1,\n    \"\",\n    \"a_b\",\n    \"\\\"\\U00e9\\\\\\n\",\n    \"-1\",\n    "
                      "\"<null>\",\n    {length = 0, bytes = 0x}\n)");
    CHECK_DESCRIPTION((@[ @[ @1 ],
                          @{@"b" : @[ @2 ],
                            @"a" : @{}} ]),
                      "(\n        (\n        1\n    ),\n        {\n        a =         {\n        };\n"
                      "        b =         (\n            2\n        );\n    }\n)");
    NSMutableArray *cycle = [NSMutableArray array];
    [cycle addObject:@[ cycle ]];
    CHECK_REFUSES(NSInvalidArgumentException, "contains itself", (void)cycle.description);
    [cycle removeAllObjects];
    CHECK_DESCRIPTION([NSSet setWithObject:@"a b"], "{(\n    \"a b\"\n)}");
}

int main(void) {
    RUN(concrete_array_follows_the_model);
    RUN(subclass_follows_the_model);
    RUN(creating_and_copying);
    RUN(searching);
    RUN(sorting_is_stable_and_survives_exceptions);
    RUN(sort_descriptors_chain);
    RUN(mutation_while_enumerating);
    RUN(dealloc_may_use_the_array);
    RUN(bad_input_changes_nothing);
    RUN(descriptions);
}
