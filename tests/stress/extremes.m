// Sizes far past the usual. The checks are the same in every build, but a slow build gets smaller numbers.
// flags: -fno-objc-arc -fobjc-weak -D_GNU_SOURCE
#include "../runtime/mortal.h"

#include <limits.h>

static int scaled(int size) {
    const char *traits = getenv("TEST_TRAITS");
    return traits && *traits ? size / 20 : size;
}

// On aarch64 the C library allows no stack this small, so the rest of it is used up first.
enum { SMALL_STACK = 32 << 10 };

static void *run_near_the_stacks_end(void *body) {
    pthread_attr_t attributes;
    void *end;
    size_t size;
    pthread_getattr_np(pthread_self(), &attributes);
    pthread_attr_getstack(&attributes, &end, &size);
    pthread_attr_destroy(&attributes);
    ptrdiff_t excess = (char *)__builtin_frame_address(0) - (char *)end - SMALL_STACK;
    void *volatile ballast = __builtin_alloca(excess > 0 ? (size_t)excess : 1);
    run_block(body);
    (void)ballast;
    return NULL;
}

static void on_a_small_stack(void (^body)(void)) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, PTHREAD_STACK_MIN > SMALL_STACK ? PTHREAD_STACK_MIN : SMALL_STACK);
    pthread_t thread;
    CHECK_EQ(pthread_create(&thread, &attributes, run_near_the_stacks_end, body), 0);
    join_thread(thread);
    pthread_attr_destroy(&attributes);
}

static void test_a_million_entries_drain_on_a_small_stack(void) {
    int count = scaled(1000000);
    on_a_small_stack(^{
        @autoreleasepool {
            for (int i = 0; i < count; i++) [[Mortal new] autorelease];
            CHECK_DEATHS(0);
        }
        CHECK_DEATHS(count);
    });
}

static void test_a_million_nested_pools_end_with_the_outermost(void) {
    int count = scaled(1000000);
    on_a_small_stack(^{
        @autoreleasepool {
            for (int i = 0; i < count; i++) objc_autoreleasePoolPush();
            [[Mortal new] autorelease];
        }
        CHECK_DEATHS(1);
    });
}

static void autorelease_an_heir(int remaining) {
    static int left;
    left = remaining;
    if (left > 0) [new_mortal(^(id dying) { autorelease_an_heir(left - 1); }) autorelease];
}

static void test_each_death_may_add_another_entry(void) {
    int count = scaled(1000000);
    on_a_small_stack(^{
        @autoreleasepool {
            autorelease_an_heir(count);
        }
        CHECK_DEATHS(count);
    });
}

enum { DEPTH = 1000 };

static Class generations[DEPTH];
static int initialized;

static void note_initialize(Class self, SEL _cmd) { CHECK_EQ(self, generations[initialized++]); }

static Class make_generation(int depth) {
    char name[32];
    snprintf(name, sizeof name, "Generation%d", depth);
    Class cls = objc_allocateClassPair(depth ? generations[depth - 1] : [Mortal class], name, 0);
    CHECK(class_addIvar(cls, name, sizeof(long), 3, "q"));
    if (depth == 0) class_addMethod(object_getClass(cls), @selector(initialize), (IMP)note_initialize, "v@:");
    objc_registerClassPair(cls);
    return cls;
}

static void test_a_deep_hierarchy(void) {
    on_a_small_stack(^{
        for (int i = 0; i < DEPTH; i++) generations[i] = make_generation(i);
        id youngest = [generations[DEPTH - 1] new];
        CHECK_EQ(initialized, DEPTH);
        CHECK_EQ(class_getInstanceSize([youngest class]),
                 class_getInstanceSize([Mortal class]) + DEPTH * sizeof(long));
        CHECK([youngest isKindOfClass:generations[0]] && [youngest conformsToProtocol:@protocol(NSObject)]);

        SEL sel = numbered_selector(0);
        CHECK(![youngest respondsToSelector:sel]);
        for (int i = 0; i < DEPTH; i++) {
            class_addMethod(generations[i], sel, i % 2 ? (IMP)return_two : (IMP)return_one, "i@:");
            CHECK_EQ(SEND(int, youngest, sel), 1 + i % 2);
        }
        [youngest release];
        CHECK_DEATHS(1);
        for (int i = DEPTH; i-- > 0;) objc_disposeClassPair(generations[i]);
        CHECK(!objc_getClass("Generation0"));
    });
}

static void test_short_lived_threads_leave_memory_flat(void) {
    id shared = [Mortal new];
    void (^work)(int) = ^(int index) {
        id object = [[Mortal new] autorelease];
        __weak id weak = shared;
        @synchronized(weak) {
            objc_setAssociatedObject(object, &deaths, weak, OBJC_ASSOCIATION_RETAIN);
        }
    };
    int count = scaled(10000);
    long before = heap_in_use();
    for (int i = 0; i < count / THREADS; i++) in_parallel(work);
    CHECK(heap_in_use() - before < 64 << 10);
    CHECK_DEATHS(count);
    CHECK_EQ([shared retainCount], 1);
    [shared release];
    CHECK_DEATHS(1);
}

static void test_a_count_of_a_hundred_million(void) {
    int count = scaled(scaled(100000000));
    id object = [Mortal new];
    __weak id weak = object;
    for (int i = 0; i < count; i++) objc_retain(object);
    CHECK_EQ([object retainCount], count + 1);
    for (int i = 0; i < count; i++) objc_release(object);
    @autoreleasepool {
        CHECK_EQ(weak, object);
    }
    CHECK_DEATHS(0);
    [object release];
    CHECK_DEATHS(1);
    CHECK(!weak);
}

int main(void) {
    test_a_count_of_a_hundred_million();
    test_a_million_entries_drain_on_a_small_stack();
    test_a_million_nested_pools_end_with_the_outermost();
    test_each_death_may_add_another_entry();
    test_a_deep_hierarchy();
    test_short_lived_threads_leave_memory_flat();
}
