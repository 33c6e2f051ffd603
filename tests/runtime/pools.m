// Autorelease pools.
// flags: -fno-objc-arc
// flavours: apple gnustep
#include "mortal.h"

static void test_newest_first_and_innermost_first(void) {
    void (^first)(id) = ^(id dying) { note("first"); };
    void (^second)(id) = ^(id dying) { note("second"); };
    @autoreleasepool {
        [new_mortal(first) autorelease];
        [new_mortal(second) autorelease];
        @autoreleasepool {
            [[Mortal new] autorelease];
        }
        CHECK_DEATHS(1);
    }
    CHECK_DEATHS(2);
    CHECK_LOG("second first");
}

static void test_popping_an_outer_pool_ends_the_inner(void) {
    void *outer = objc_autoreleasePoolPush(), *inner = objc_autoreleasePoolPush();
    [[Mortal new] autorelease];
    objc_autoreleasePoolPop(outer);
    CHECK_DEATHS(1);
#ifdef APPLE_FLAVOUR
    CHECK_DIES("autorelease pool", objc_autoreleasePoolPop(inner));
    CHECK_DIES("autorelease pool", objc_autoreleasePoolPop(&outer));
#endif
}

static void test_a_pool_belongs_to_its_thread(void) {
    void *pool = objc_autoreleasePoolPush();
    on_another_thread(^{
        [[Mortal new] autorelease];
        objc_autoreleasePoolPush();
        [[Mortal new] autorelease];
    });
    CHECK_DEATHS(2);
    objc_autoreleasePoolPop(pool);
}

static void test_what_dealloc_autoreleases_is_drained_by_the_same_pop(void) {
    enum { HEIRS = 5000 }; // several pages' worth
    void (^leave_heirs)(id) = ^(id dying) {
        @autoreleasepool {
            [[Mortal new] autorelease];
        }
        for (int i = 1; i < HEIRS; i++) [[Mortal new] autorelease];
    };
    @autoreleasepool {
        for (int i = 0; i < 3; i++) [new_mortal(leave_heirs) autorelease];
    }
    CHECK_DEATHS(3 * (HEIRS + 1));
}

static void test_a_dying_object_does_not_enter_the_pool(void) {
    @autoreleasepool {
        [new_mortal(^(id dying) {
            [[dying retain] autorelease];
            objc_retainAutoreleaseReturnValue(dying);
        }) release];
    }
    CHECK_DEATHS(1);
}

static void test_a_large_pool_gives_its_memory_back(void) {
    id object = [Mortal new];
    long before = heap_in_use();
    @autoreleasepool {
        for (int i = 0; i < 200000; i++) [[i % 2 ? object : [Mortal class] retain] autorelease];
    }
    CHECK(heap_in_use() - before < 1024 * 1024L);
    [object release];
    CHECK_DEATHS(1);
}

static void autorelease_at_exit(void *unused) { [[Mortal new] autorelease]; }

static void test_threads_leave_nothing_behind(void) {
    pthread_key_t key;
    pthread_key_create(&key, autorelease_at_exit);
    void (^work)(void) = ^{
        pthread_setspecific(key, &deaths);
        [[Mortal new] autorelease];
    };
    on_another_thread(work);
    long before = heap_in_use();
    for (int i = 1; i < 200; i++) on_another_thread(work);
    CHECK(heap_in_use() - before <= 0);
    CHECK_DEATHS(400);
}

#ifdef APPLE_FLAVOUR
@interface Talkative : NSObject
@end
@implementation Talkative
- (id)retain {
    note("retain");
    return [super retain];
}
- (id)autorelease {
    note("autorelease");
    return [super autorelease];
}
@end

// The call between the two halves spoils the handshake.
static void return_and_claim_late(id (*claim)(id)) {
    id (*volatile give)(id) = objc_autoreleaseReturnValue;
    id object = give([Talkative new]);
    note("late");
    claim(object);
    note("end");
    if (claim != objc_unsafeClaimAutoreleasedReturnValue) [object release];
}

static void test_a_late_claim_follows_the_autorelease(void) {
    @autoreleasepool {
        return_and_claim_late(objc_retainAutoreleasedReturnValue);
        CHECK_LOG("late autorelease retain end");
        return_and_claim_late(objc_claimAutoreleasedReturnValue);
        CHECK_LOG("late autorelease retain end");
        return_and_claim_late(objc_unsafeClaimAutoreleasedReturnValue);
        CHECK_LOG("late autorelease end");
    }
}
#endif

int main(void) {
    test_newest_first_and_innermost_first();
    test_popping_an_outer_pool_ends_the_inner();
    test_a_pool_belongs_to_its_thread();
    test_what_dealloc_autoreleases_is_drained_by_the_same_pop();
    test_a_dying_object_does_not_enter_the_pool();
    test_a_large_pool_gives_its_memory_back();
    test_threads_leave_nothing_behind();
#ifdef APPLE_FLAVOUR
    test_a_late_claim_follows_the_autorelease();
#endif
}
