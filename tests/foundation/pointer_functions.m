// Pointer collections with functions of the user's own.
// flags: -fobjc-arc-exceptions
#include "collection_checks.h"

typedef NSUInteger (*Size)(const void *);

static NSUInteger hash_length(const void *item, Size size) { return [(__bridge NSString *)item length]; }
static NSString *describe_loudly(const void *item) { return [(__bridge NSString *)item uppercaseString]; }

static BOOL equal_but_for_case(const void *first, const void *second, Size size) {
    return [(__bridge NSString *)first caseInsensitiveCompare:(__bridge NSString *)second] == NSOrderedSame;
}

static void test_comparing(void) {
    NSPointerFunctions *keys =
        [NSPointerFunctions pointerFunctionsWithOptions:NSPointerFunctionsStrongMemory];
    keys.hashFunction = hash_length;
    keys.isEqualFunction = equal_but_for_case;
    keys.descriptionFunction = describe_loudly;
    NSMapTable *table = [[NSMapTable alloc] initWithKeyPointerFunctions:keys
                                                  valuePointerFunctions:[NSPointerFunctions new]
                                                               capacity:0];
    keys.isEqualFunction = NULL;
    [table setObject:token(1) forKey:@"seal"];
    [table setObject:token(2) forKey:@"Seal"];
    CHECK_EQ(table.count, 1);
    CHECK_EQUAL([[table copy] objectForKey:@"sEAL"], token(2));
    CHECK([table.description containsString:@"SEAL -> "] && ![table objectForKey:nothing]);
    CHECK(table.keyPointerFunctions.isEqualFunction == equal_but_for_case);
}

static int held;

static void *acquire(const void *item, Size size, BOOL copies) {
    held++;
    return (void *)item;
}
static void relinquish(const void *item, Size size) { held--; }

static void test_owning(void) {
    NSPointerFunctions *functions = [NSPointerFunctions
        pointerFunctionsWithOptions:NSPointerFunctionsOpaqueMemory | NSPointerFunctionsOpaquePersonality];
    functions.acquireFunction = acquire;
    functions.relinquishFunction = relinquish;
    @autoreleasepool {
        NSPointerArray *array = [NSPointerArray pointerArrayWithPointerFunctions:functions];
        [array addPointer:&held];
        [array addPointer:NULL];
        [array replacePointerAtIndex:0 withPointer:&held];
        NS_VALID_UNTIL_END_OF_SCOPE NSPointerArray *copy = [array copy];
        CHECK(held == 2 && [array pointerAtIndex:0] == [copy pointerAtIndex:0]);
    }
    CHECK_EQ(held, 0);

    NSPointerFunctions *weak = NSHashTable.weakObjectsHashTable.pointerFunctions;
    NSHashTable *table = [[NSHashTable alloc] initWithPointerFunctions:weak capacity:0];
    @autoreleasepool {
        [table addObject:token(1)];
    }
    CHECK_EQ(table.count, 0);
    weak.acquireFunction = acquire;
    CHECK_REFUSES(NSInvalidArgumentException, "not supported",
                  [NSPointerArray pointerArrayWithPointerFunctions:weak]);
}

static NSUInteger size_of_range(const void *item) { return sizeof(NSRange); }

static void test_structs(void) {
    NSPointerFunctionsOptions options =
        NSPointerFunctionsMallocMemory | NSPointerFunctionsStructPersonality | NSPointerFunctionsCopyIn;
    CHECK_REFUSES(NSInvalidArgumentException, "not supported", [NSHashTable hashTableWithOptions:options]);
    NSPointerFunctions *functions = [NSPointerFunctions pointerFunctionsWithOptions:options];
    functions.sizeFunction = size_of_range;
    NSHashTable *table = [[NSHashTable alloc] initWithPointerFunctions:functions capacity:0];
    NSRange range = {1, 2};
    NSHashInsert(table, &range);
    range.length = 3;
    CHECK(!NSHashGet(table, &range) && NSHashGet(table, &(NSRange){1, 2}));
}

int main(void) {
    RUN(test_comparing);
    RUN(test_owning);
    RUN(test_structs);
}
