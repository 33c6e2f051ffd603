// Arrays of numbers and dictionaries with string keys, per element.
#include "fixtures.h"

SIZED_ROWS(array_append, "array: addObject:") {
    id element = [[NSObject alloc] init];
    TIMED(run) {
        NSMutableArray *array = [[NSMutableArray alloc] init];
        for (long i = 0; i < run->size; i++) [array addObject:element];
        EXPECT((long)[array count] == run->size);
        [array release];
    }
    [element release];
}

SIZED_ROWS(array_index, "array: objectAtIndex:") {
    NSArray *numbers = new_numbers(run->size);
    TIMED(run) {
        long sum = 0;
        for (long i = 0; i < run->size; i++) sum += [[numbers objectAtIndex:i] longValue];
        EXPECT(sum == sum_below(run->size));
    }
    [numbers release];
}

SIZED_ROWS(array_enumerate, "array: for...in") {
    NSArray *numbers = new_numbers(run->size);
    TIMED(run) {
        long sum = 0;
        for (NSNumber *number in numbers) sum += [number longValue];
        EXPECT(sum == sum_below(run->size));
    }
    [numbers release];
}

// Going once round a million takes many minutes if removal moves every element, so the row stops early.
SIZED_ROWS(array_queue, "array: remove from the front, add at the back") {
    static const double PATIENCE_NANOSECONDS = 1e8;
    NSMutableArray *queue = new_numbers(run->size);
    NSArray *original = [queue copy];
    long moved = 0;
    TIMED(run) {
        for (long i = 1; i <= run->size; i++, moved++) {
            if (i % 256 == 0 && run_elapsed(run) > PATIENCE_NANOSECONDS) break;
            id front = [[queue objectAtIndex:0] retain];
            [queue removeObjectAtIndex:0];
            [queue addObject:front];
            [front release];
        }
    }
    run->operations = moved;
    EXPECT([queue objectAtIndex:0] == [original objectAtIndex:moved % run->size]);
    [original release];
    [queue release];
}

SIZED_ROWS(array_sort, "array: sort") {
    NSArray *numbers = new_numbers(run->size);
    TIMED(run) {
        @autoreleasepool {
            NSArray *sorted = [numbers sortedArrayUsingSelector:@selector(compare:)];
            for (long i = 0; i < run->size; i += run->size / 5)
                EXPECT([[sorted objectAtIndex:i] longValue] == i);
        }
    }
    [numbers release];
}

// Each key is its own value.
static NS_RETURNS_RETAINED NSMutableDictionary *new_dictionary(NSArray *keys) {
    NSMutableDictionary *dictionary = [[NSMutableDictionary alloc] init];
    for (NSString *key in keys) [dictionary setObject:key forKey:key];
    return dictionary;
}

SIZED_ROWS(dictionary_insert, "dictionary: insert, then remove") {
    NSArray *keys = new_keys(run->size);
    TIMED(run) {
        NSMutableDictionary *dictionary = new_dictionary(keys);
        EXPECT((long)[dictionary count] == run->size);
        for (NSString *key in keys) [dictionary removeObjectForKey:key];
        EXPECT([dictionary count] == 0);
        [dictionary release];
    }
    [keys release];
}

// The probes are equal to the keys but not identical, as when they come from a file.
SIZED_ROWS(dictionary_lookup, "dictionary: objectForKey:") {
    NSArray *keys = new_keys(run->size), *probes = new_keys(run->size);
    NSDictionary *dictionary = new_dictionary(keys);
    TIMED(run) {
        long index = 0;
        for (NSString *probe in probes)
            EXPECT([dictionary objectForKey:probe] == [keys objectAtIndex:index++]);
    }
    [dictionary release];
    [probes release];
    [keys release];
}

SIZED_ROWS(dictionary_enumerate, "dictionary: for...in") {
    NSArray *keys = new_keys(run->size);
    NSDictionary *dictionary = new_dictionary(keys);
    TIMED(run) {
        long seen = 0;
        for (NSString *key in dictionary) seen += key != nil;
        EXPECT(seen == run->size);
    }
    [dictionary release];
    [keys release];
}
