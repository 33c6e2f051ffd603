// NSHashTable, NSMapTable, NSPointerArray and NSCache: what each keeps alive, and how it compares.
// flags: -fobjc-arc-exceptions
#include "collection_checks.h"

#include <pthread.h>

@interface Mourner : NSObject <NSCacheDelegate>
@property NSMutableArray *evicted;
@end
@implementation Mourner
- (void)cache:(NSCache *)cache willEvictObject:(id)object {
    [cache removeObjectForKey:@"absent"];
    [_evicted addObject:object];
}
@end

static void weak_tables_follow_their_members(void) {
    enum { COUNT = 60 };
    NS_VALID_UNTIL_END_OF_SCOPE Token *owners[COUNT] = {nil};
    NSHashTable *table = [NSHashTable weakObjectsHashTable];
    NSMapTable *by_weak_key = [NSMapTable weakToStrongObjectsMapTable];
    NSMapTable *to_weak_value = [NSMapTable strongToWeakObjectsMapTable];
    NSUInteger alive = 0;
    for (int step = 0; step < 2000; step++) {
        NSUInteger index = random_below(COUNT);
        @autoreleasepool {
            alive += owners[index] ? -1 : 1;
            owners[index] = owners[index] ? nil : token(index);
            [table addObject:owners[index]];
            [by_weak_key setObject:token(index) forKey:owners[index]];
            if (owners[index]) [to_weak_value setObject:owners[index] forKey:@(index)];
        }
        @autoreleasepool {
            index = random_below(COUNT);
            CHECK(table.count == alive && by_weak_key.count == alive && to_weak_value.count == alive);
            CHECK(table.allObjects.count == alive &&
                  to_weak_value.objectEnumerator.allObjects.count == alive);
            CHECK([table member:token(index)] == owners[index] &&
                  [to_weak_value objectForKey:@(index)] == owners[index]);
            CHECK_EQ([by_weak_key objectForKey:token(index)] != nil, owners[index] != nil);
        }
    }
    // The values of dead keys do not pile up.
    CHECK(live_objects() <= 3 * COUNT);
    CHECK_EQ(strong_references(table), 0);
    CHECK_EQUAL([table copy], table);
    CHECK_EQUAL([by_weak_key copy], by_weak_key);
}

static void personalities(void) {
    Token *first = token(1);
    NSHashTable *by_address = [NSHashTable hashTableWithOptions:NSHashTableObjectPointerPersonality];
    [by_address addObject:first];
    [by_address addObject:token(1)];
    CHECK(by_address.count == 2 && ![by_address containsObject:token(1)] &&
          strong_references(by_address) == 2);

    NSHashTable *copying = [NSHashTable hashTableWithOptions:NSHashTableCopyIn];
    [copying addObject:first];
    CHECK(copying.anyObject != first && [copying isSubsetOfHashTable:copying] &&
          [by_address intersectsHashTable:copying]);
    [by_address intersectHashTable:[NSHashTable new]];
    [by_address unionHashTable:copying];
    CHECK_EQUAL(by_address.setRepresentation, [NSSet setWithObject:first]);

    NSMapTable *map = [NSMapTable new];
    [map setObject:@1 forKey:@"a"];
    [map setObject:@2 forKey:@"a"];
    CHECK_EQUAL(
        map.dictionaryRepresentation,
        @{@"a" : @2});
    CHECK_DESCRIPTION(map, "NSMapTable {\n[0] a -> 2\n}\n");
    CHECK_EQ(strong_references(map), 2);
    CHECK_REFUSES(NSInvalidArgumentException, "not supported",
                  [NSHashTable hashTableWithOptions:NSPointerFunctionsMallocMemory]);
}

static void pointer_arrays(void) {
    NSPointerArray *weak = [NSPointerArray weakObjectsPointerArray];
    Token *kept = token(1);
    @autoreleasepool {
        [weak addPointer:(__bridge void *)token(2)];
        [weak addPointer:(__bridge void *)kept];
        weak.count = 4;
    }
    CHECK(weak.count == 4 && ![weak pointerAtIndex:0] && strong_references(weak) == 0);
    CHECK_EQUAL(weak.allObjects, @[ kept ]);
    [weak compact];
    CHECK(weak.count == 1 && [weak pointerAtIndex:0] == (__bridge void *)kept);
    CHECK_REFUSES(NSRangeException, "index 1 beyond bounds", [weak removePointerAtIndex:1]);

    NSPointerArray *strong = [NSPointerArray strongObjectsPointerArray];
    strong.count = 2;
    [strong replacePointerAtIndex:1 withPointer:(__bridge void *)token(3)];
    CHECK_EQ(strong_references([strong copy]), 1);

    char text[] = "seal";
    NSPointerArray *strings =
        [NSPointerArray pointerArrayWithOptions:NSPointerFunctionsCStringPersonality |
                                                NSPointerFunctionsMallocMemory | NSPointerFunctionsCopyIn];
    [strings insertPointer:text atIndex:0];
    text[0] = 'd';
    CHECK_STR([[strings copy] pointerAtIndex:0], "seal");
    CHECK_REFUSES(NSInvalidArgumentException, "not objects", (void)strings.allObjects);
}

static void caches_evict_the_least_recently_used(void) {
    Mourner *mourner = [Mourner new];
    mourner.evicted = [NSMutableArray array];
    NSCache *cache = [NSCache new];
    cache.delegate = mourner;
    cache.countLimit = 3;
    for (int i = 1; i <= 3; i++) [cache setObject:@(i) forKey:token(i) cost:10];
    CHECK_EQUAL([cache objectForKey:token(1)], @1);
    [cache setObject:@4 forKey:token(4) cost:10];
    CHECK(![cache objectForKey:token(2)] && strong_references(cache) == 6);
    cache.totalCostLimit = 20;
    [cache setObject:@5 forKey:token(4) cost:15];
    CHECK_EQUAL(mourner.evicted, @[ @2, @3, @4, @1 ]);
    CHECK_REFUSES(NSInvalidArgumentException, "attempt to insert nil value (key: k)",
                  [cache setObject:nothing forKey:@"k"]);
}

static void *use_cache(void *shared) {
    NSCache *cache = (__bridge NSCache *)shared;
    for (int i = 0; i < 3000; i++) {
        @autoreleasepool {
            NSUInteger key = random_below(50);
            Token *found = [cache objectForKey:@(key)];
            if (found)
                CHECK_EQ(found.value, key);
            else
                [cache setObject:token(key) forKey:@(key)];
        }
    }
    return NULL;
}

static void caches_are_thread_safe(void) {
    NS_VALID_UNTIL_END_OF_SCOPE NSCache *cache = [NSCache new];
    cache.countLimit = 20;
    pthread_t threads[3];
    for (int i = 0; i < 3; i++) pthread_create(&threads[i], NULL, use_cache, (__bridge void *)cache);
    for (int i = 0; i < 3; i++) pthread_join(threads[i], NULL);
    CHECK_EQ(live_objects(), 20);
}

int main(void) {
    RUN(weak_tables_follow_their_members);
    RUN(personalities);
    RUN(pointer_arrays);
    RUN(caches_evict_the_least_recently_used);
    RUN(caches_are_thread_safe);
}
