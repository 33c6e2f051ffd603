// Builds the inputs of Foundation's rows, the same on every run.
#include "fixtures.h"
#include "random.h"

#include <stdio.h>

void use_runtime(void) {
    @autoreleasepool {
        EXPECT([[NSMutableArray arrayWithObject:@"warm"] count] == 1);
    }
}

void *new_visited_object(void) { return [[NSObject alloc] init]; }

void visit_object(void *object) { [[(id)object retain] release]; }

NSMutableArray *new_numbers(long count) {
    NSMutableArray *numbers = [[NSMutableArray alloc] init];
    uint64_t seed = 1;
    @autoreleasepool {
        for (long i = 0; i < count; i++) {
            [numbers addObject:[NSNumber numberWithLong:i]];
            [numbers exchangeObjectAtIndex:i withObjectAtIndex:random_below(&seed, i + 1)];
        }
    }
    return numbers;
}

NSMutableArray *new_keys(long count) {
    NSMutableArray *keys = [[NSMutableArray alloc] init];
    for (long i = 0; i < count; i++) {
        char text[32];
        snprintf(text, sizeof text, "customer-%ld", i);
        NSString *key = [[NSString alloc] initWithUTF8String:text];
        [keys addObject:key];
        [key release];
    }
    return keys;
}
