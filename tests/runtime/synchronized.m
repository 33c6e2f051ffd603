// @synchronized. Small integers serve as objects here, since the lock must never read its object.
// flags: -fno-objc-arc -D_GNU_SOURCE
// flavours: apple gcc gnustep
#include "runtime_check.h"

#include <sys/resource.h>

static id key(long number) { return (id)(number * 16 + 16); }

static void test_it_excludes(void) {
    enum { ROUNDS = 30000, COUNTERS = 3 };
    static long counters[COUNTERS];
    in_parallel(^(int index) {
        for (int round = 0; round < ROUNDS; round++) {
            @synchronized(key(round % COUNTERS)) {
                long seen = counters[round % COUNTERS];
                if (round % 1000 == 0) sched_yield();
                counters[round % COUNTERS] = seen + 1;
            }
        }
    });
    for (int i = 0; i < COUNTERS; i++) CHECK_EQ(counters[i], THREADS * ROUNDS / COUNTERS);
}

enum { CROWD = 64 };

static void in_a_crowd(void (^body)(void)) {
    pthread_t threads[CROWD];
    for (int i = 0; i < CROWD; i++) threads[i] = start_thread(body);
    for (int i = 0; i < CROWD; i++) join_thread(threads[i]);
}

static long sleeps_so_far(void) {
    struct rusage usage;
    CHECK_EQ(getrusage(RUSAGE_THREAD, &usage), 0);
    return usage.ru_nvcsw;
}

// If each exit woke them all, a waiter would go back to sleep CROWD / 2 times on average.
static void test_an_exit_wakes_one_waiter(void) {
    __block long sleeps = 0;
    in_a_crowd(^{
        long before = sleeps_so_far();
        @synchronized(key(0)) {
            sleeps += sleeps_so_far() - before;
            usleep(1000);
        }
    });
    CHECK(sleeps < CROWD * CROWD / 8);
}

// There are more objects than stripes, so waiters for different ones queue together.
static void test_no_waiter_is_forgotten(void) {
    enum { OBJECTS = 40, ROUNDS = 2 * OBJECTS };
    static int visits[OBJECTS], started;
    in_a_crowd(^{
        uint64_t seed = (uint64_t)__atomic_add_fetch(&started, 1, __ATOMIC_RELAXED);
        long first = (long)(check_random_from(&seed) % OBJECTS);
        for (long i = first; i < first + ROUNDS; i++) {
            @synchronized(key(i % OBJECTS)) {
                visits[i % OBJECTS]++;
                usleep(100);
            }
        }
    });
    for (int i = 0; i < OBJECTS; i++) CHECK_EQ(visits[i], CROWD * ROUNDS / OBJECTS);
}

static void test_a_million_objects_leave_memory_flat(void) {
    long before = heap_in_use();
    for (long i = 0; i < 1000000; i++) {
        @synchronized(key(i)) {
        }
    }
    CHECK(heap_in_use() - before < 256 * 1024L);
}

#ifdef APPLE_FLAVOUR
static bool is_free(id object) {
    __block bool taken;
    on_another_thread(^{
        taken = objc_sync_try_enter(object);
        if (taken) objc_sync_exit(object);
    });
    return taken;
}

static void test_it_is_recursive_and_owned(void) {
    @synchronized(key(0)) {
        @synchronized(key(0)) {
            CHECK(!is_free(key(0)) && is_free(key(1)));
        }
        CHECK(!is_free(key(0)));
        on_another_thread(^{ CHECK_EQ(objc_sync_exit(key(0)), OBJC_SYNC_NOT_OWNING_THREAD_ERROR); });
    }
    CHECK(is_free(key(0)));
    CHECK_EQ(objc_sync_exit(key(0)), OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
}

static void test_nil_locks_nothing(void) {
    id nothing = nil;
    @synchronized(nothing) {
        CHECK(is_free(nothing));
    }
}

static void test_an_exception_unlocks(void) {
    @try {
        @synchronized(key(0)) {
            @throw [NSObject class];
        }
    } @catch (id thrown) {
        CHECK(is_free(key(0)));
    }
}

static void test_held_locks_never_stand_in_the_way_of_others(void) {
    enum { LOCKS = 3000 };
    for (long i = 0; i < LOCKS; i += 2) objc_sync_enter(key(i));
    on_another_thread(^{
        for (long i = 0; i < LOCKS; i++) CHECK_EQ(objc_sync_try_enter(key(i)), i % 2);
        for (long i = 1; i < LOCKS; i += 2) objc_sync_exit(key(i));
    });
    for (long i = 0; i < LOCKS; i += 2) CHECK_EQ(objc_sync_exit(key(i)), OBJC_SYNC_SUCCESS);
}
#endif

int main(void) {
    test_it_excludes();
    test_an_exit_wakes_one_waiter();
    test_no_waiter_is_forgotten();
    test_a_million_objects_leave_memory_flat();
#ifdef APPLE_FLAVOUR
    test_it_is_recursive_and_owned();
    test_nil_locks_nothing();
    test_an_exception_unlocks();
    test_held_locks_never_stand_in_the_way_of_others();
#endif
}
