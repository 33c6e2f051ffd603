// Dictionaries, sets, counted sets and users' subclasses, against C arrays and Apple's wording.
// flags: -fobjc-arc-exceptions
#include "collection_checks.h"

@interface Registry : NSMutableDictionary
@end
@implementation Registry {
    NSMutableDictionary *_inner;
}
- (instancetype)init {
    return [self initWithCapacity:0];
}
- (instancetype)initWithCapacity:(NSUInteger)capacity {
    if ((self = [super initWithCapacity:capacity])) _inner = [NSMutableDictionary dictionary];
    return self;
}
- (NSUInteger)count {
    return _inner.count;
}
- (id)objectForKey:(id)key {
    return _inner[key];
}
- (NSEnumerator *)keyEnumerator {
    return _inner.keyEnumerator;
}
- (void)setObject:(id)object forKey:(id)key {
    _inner[key] = object;
}
- (void)removeObjectForKey:(id)key {
    _inner[key] = nil;
}
@end

@interface Club : NSMutableSet
@end
@implementation Club {
    NSMutableSet *_inner;
}
- (instancetype)init {
    if ((self = [super initWithCapacity:0])) _inner = [NSMutableSet set];
    return self;
}
- (NSUInteger)count {
    return _inner.count;
}
- (id)member:(id)object {
    return [_inner member:object];
}
- (NSEnumerator *)objectEnumerator {
    return _inner.objectEnumerator;
}
- (void)addObject:(id)object {
    [_inner addObject:object];
}
- (void)removeObject:(id)object {
    [_inner removeObject:object];
}
@end

enum { KEY_COUNT = 200 };

static void check_entries(NSDictionary<Token *, Token *> *dictionary, const int *model) {
    NSUInteger count = 0;
    for (int key = 0; key < KEY_COUNT; key++) {
        CHECK_EQ(dictionary[token(key)].value, model[key]);
        count += model[key] != 0;
    }
    CHECK_EQ(dictionary.count, count);
    for (Token *key in dictionary) count -= model[key.value] != 0;
    CHECK_EQ(count, 0);
}

// Some steps raise from -hash or -isEqual:, and must then have no effect.
static void dictionaries_follow_the_model(void) {
    for (Class cls in @[ [NSMutableDictionary class], [Registry class] ]) {
        NSMutableDictionary *dictionary = [cls dictionary];
        int model[KEY_COUNT] = {0};
        for (int step = 1; step <= 6000; step++) {
            NSUInteger key = random_below(KEY_COUNT);
            bool adds = random_below(10) < (step % 2000 < 1000 ? 8 : 1);
            token_fuse = random_below(20) == 0 ? 1 + (int)random_below(2) : 0;
            @try {
                dictionary[token(key)] = adds ? token(step) : nil;
                model[key] = adds ? step : 0;
            } @catch (NSException *exception) {
                CHECK_DESCRIPTION(exception.reason, "blown");
            }
            token_fuse = 0;
            if (step % 200 != 0) continue;
            check_entries(dictionary, model);
            check_entries([dictionary copy], model);
            if (cls != [Registry class]) dictionary = [dictionary mutableCopy];
        }
    }
}

static void dictionary_conveniences(void) {
    NSDictionary *dictionary = [NSDictionary dictionaryWithObjectsAndKeys:@3, @"a", @1, @"b", @3, @"c", nil];
    CHECK_EQUAL(
        dictionary,
        @{@"c" : @3,
          @"b" : @1,
          @"a" : @3});
    CHECK_EQUAL([Registry dictionaryWithObjects:dictionary.allValues forKeys:dictionary.allKeys], dictionary);
    CHECK(![dictionary isEqual:(@{@"c" : @3, @"b" : @1, @"d" : @3})] && !dictionary[nothing]);
    CHECK_EQ([NSDictionary dictionary], @{});
    CHECK_EQ([dictionary copy], dictionary);
    CHECK_EQUAL(dictionary.objectEnumerator.allObjects, dictionary.allValues);
    CHECK_EQUAL([dictionary allKeysForObject:@3], @[ @"a", @"c" ]);
    CHECK_EQUAL([dictionary keysSortedByValueUsingSelector:@selector(compare:)], @[ @"b", @"a", @"c" ]);
    CHECK_EQUAL([dictionary objectsForKeys:(@[ @"z", @"b" ]) notFoundMarker:@0], @[ @0, @1 ]);
    CHECK_EQUAL(
        [dictionary keysOfEntriesPassingTest:^(id key, id value, BOOL *stop) { return [value isEqual:@1]; }],
        [NSSet setWithObject:@"b"]);
    CHECK_DESCRIPTION((@{@"b c" : @1.5, @"a" : @"x"}), "{\n    a = x;\n    \"b c\" = \"1.5\";\n}");
    CHECK_EQ(strong_references(dictionary), 6);

    NSMutableString *key = [@"key" mutableCopy];
    NSMutableDictionary *mutable = [NSMutableDictionary dictionaryWithObject:@1 forKey:key];
    [key appendString:@"!"];
    [mutable addEntriesFromDictionary:dictionary];
    [mutable removeObjectsForKeys:@[ @"a", @"c", @"z" ]];
    [mutable setDictionary:mutable];
    CHECK_EQUAL(
        mutable,
        @{@"key" : @1,
          @"b" : @1});
}

static void mutation_while_enumerating(void) {
    NSMutableDictionary *dictionary = [NSMutableDictionary dictionary];
    for (int i = 0; i < 100; i++) dictionary[@(i)] = @(i);
    [dictionary enumerateKeysAndObjectsUsingBlock:^(NSNumber *key, id value, BOOL *stop) {
        dictionary[key] = key.intValue % 3 ? nil : @YES;
    }];
    CHECK(dictionary.count == 34 && [dictionary allKeysForObject:@YES].count == 34);
    CHECK_REFUSES(NSGenericException, "<__NSDictionaryM: 0x",
                  for (id key in dictionary) dictionary[key] = nil);
    NSMutableSet *set = [NSMutableSet setWithArray:dictionary.allKeys];
    CHECK_REFUSES(NSGenericException, "<__NSSetM: 0x", for (id object in set)[set removeObject:object]);
}

static NSSet *set_of_bits(Class cls, uint64_t bits) {
    NSMutableArray *members = [NSMutableArray array];
    for (int bit = 0; bit < 64; bit++)
        if (bits >> bit & 1) [members addObject:token(bit)];
    return [cls setWithArray:members];
}

static void set_algebra_follows_bit_masks(void) {
    for (int round = 0; round < 200; round++) {
        uint64_t first = check_random() >> random_below(64);
        uint64_t second = (check_random() | (round % 3 ? 0 : first)) >> (round % 5 ? 0 : 40);
        NSMutableSet *set =
            (NSMutableSet *)set_of_bits(round % 2 ? [Club class] : [NSMutableSet class], first);
        NSSet *original = [set copy];
        NSSet *other = set_of_bits([NSSet class], second);
        CHECK_EQ([set intersectsSet:other], (first & second) != 0);
        CHECK_EQ([set isSubsetOfSet:other], (first & ~second) == 0);
        [set unionSet:other];
        CHECK_EQUAL(set, set_of_bits([NSSet class], first | second));
        CHECK_EQUAL(set, [original setByAddingObjectsFromSet:other]);
        [set setSet:original];
        [set minusSet:other];
        CHECK_EQUAL(set, set_of_bits([NSSet class], first & ~second));
        [set setSet:original];
        [set intersectSet:other];
        CHECK_EQUAL(set, set_of_bits([NSSet class], first & second));
        [set minusSet:set];
        CHECK(set.count == 0 && !set.anyObject);
    }
}

static void counted_sets_count(void) {
    NSCountedSet *set = [NSCountedSet setWithArray:@[ token(1), token(2), token(1) ]];
    NSCountedSet *copy = [set copy];
    CHECK(set.count == 2 && [set countForObject:token(1)] == 2 && strong_references(set) == 2);
    CHECK_EQUAL(copy, set);
    [set removeObject:token(1)];
    CHECK([set containsObject:token(1)] && ![copy isEqual:set]);
    [set removeObject:token(1)];
    CHECK_EQ([set countForObject:token(1)], 0);
    [copy intersectSet:set];
    CHECK_EQUAL(copy, [NSSet setWithSet:set]);
}

static void bad_input_changes_nothing(void) {
    NSMutableDictionary *dictionary = [@{@"a" : @1} mutableCopy];
    NSString *invalid = NSInvalidArgumentException;
    CHECK_REFUSES(invalid, "*** -[__NSDictionaryM setObject:forKey:]: object cannot be nil (key: a)",
                  [dictionary setObject:nothing forKey:@"a"]);
    CHECK_REFUSES(invalid, "setObject:forKeyedSubscript:]: key cannot be nil", dictionary[nothing] = @1);
    CHECK_REFUSES(invalid, "removeObjectForKey:]: key cannot be nil",
                  [dictionary removeObjectForKey:nothing]);
    CHECK_REFUSES(invalid, "copyWithZone:]: unrecognized selector", dictionary[(id)[Counted new]] = token(1));
    CHECK_REFUSES(invalid,
                  "*** -[__NSPlaceholderDictionary initWithObjects:forKeys:count:]: attempt to insert nil "
                  "object from objects[0]",
                  (void)@{@"a" : nothing});
    CHECK_REFUSES(invalid, "count of objects (0) differs from count of keys (1)",
                  [NSDictionary dictionaryWithObjects:@[] forKeys:@[ @1 ]]);
    CHECK_REFUSES(invalid, "*** -[__NSSetM addObject:]: object cannot be nil",
                  [[NSMutableSet set] addObject:nothing]);
    token_fuse = 2;
    CHECK_REFUSES(NSGenericException, "blown", (void)@{token(1) : token(2), token(9) : token(3)});
    CHECK_EQUAL(
        dictionary,
        @{@"a" : @1});
}

int main(void) {
    RUN(dictionaries_follow_the_model);
    RUN(dictionary_conveniences);
    RUN(mutation_while_enumerating);
    RUN(set_algebra_follows_bit_masks);
    RUN(counted_sets_count);
    RUN(bad_input_changes_nothing);
}
