// Associated objects.
// flags: -fno-objc-arc
// flavours: apple gnustep
#include "mortal.h"

static char key, other_key;

static void test_policies(id owner) {
    id value = [Mortal new];
    objc_setAssociatedObject(owner, &key, value, OBJC_ASSOCIATION_ASSIGN);
    CHECK_EQ([objc_getAssociatedObject(owner, &key) retainCount], 1);
    objc_setAssociatedObject(owner, &key, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    CHECK_EQ([value retainCount], 2);
#ifdef APPLE_FLAVOUR
    CHECK_EQ([objc_getAssociatedObject(owner, &key) retainCount], 2);
#endif
    objc_setAssociatedObject(owner, &key, value, OBJC_ASSOCIATION_RETAIN);
    @autoreleasepool {
        CHECK_EQ([objc_getAssociatedObject(owner, &key) retainCount], 3);
    }
    objc_setAssociatedObject(owner, &key, value, OBJC_ASSOCIATION_COPY_NONATOMIC);
    objc_setAssociatedObject(owner, NULL, value, OBJC_ASSOCIATION_COPY);
    CHECK_LOG("copy copy");
    @autoreleasepool {
        CHECK(objc_getAssociatedObject(owner, &key) != value && !objc_getAssociatedObject(owner, &other_key));
    }
    objc_setAssociatedObject(owner, &key, nil, OBJC_ASSOCIATION_ASSIGN);
    CHECK_DEATHS(1);
    objc_removeAssociatedObjects(owner);
    CHECK_DEATHS(1);
    [value release];
    CHECK_DEATHS(1);
}

static void give(id owner, const void *under, id value) {
    objc_setAssociatedObject(owner, under, value, OBJC_ASSOCIATION_RETAIN);
    [value release];
}

static void test_a_dying_value_may_use_its_owner(void) {
    id owner = [NSObject new];
    void (^add_another)(id) = ^(id dying) {
        CHECK(objc_getAssociatedObject(owner, &key) != dying);
        give(owner, &other_key, [Mortal new]);
    };
    give(owner, &key, new_mortal(add_another));
    @autoreleasepool {
        give(owner, &key, new_mortal(add_another));
    }
    CHECK_DEATHS(1);
    [owner release];
    CHECK_DEATHS(3);
}

static void test_any_number_of_keys_die_with_their_owner(void) {
    static char keys[20000];
    id owner = [NSObject new];
    for (size_t i = 0; i < sizeof keys; i++) give(owner, &keys[i], [Mortal new]);
    CHECK_EQ(object_getClass(owner), [NSObject class]);
    for (size_t i = 0; i < sizeof keys; i += 2) give(owner, &keys[i], nil);
    CHECK_DEATHS(sizeof keys / 2);
    object_setClass(owner, new_subclass([NSObject class]));
    @autoreleasepool {
        for (size_t i = 0; i < sizeof keys; i++)
            CHECK_EQ(objc_getAssociatedObject(owner, &keys[i]) != nil, i % 2);
    }
    [owner release];
    CHECK_DEATHS(sizeof keys / 2);
}

static void test_one_costs_little_memory(void) {
    enum { OWNERS = 20000 };
    static id owners[OWNERS];
    for (int i = 0; i < OWNERS; i++) owners[i] = [NSObject new];
    long before = heap_in_use();
    for (int i = 0; i < OWNERS; i++) give(owners[i], &key, [NSObject class]);
    CHECK((heap_in_use() - before) / OWNERS < 128);
    for (int i = 0; i < OWNERS; i++) [owners[i] release];
}

static void test_an_atomic_read_outlives_a_racing_write(void) {
    enum { ROUNDS = 10000 };
    id owner = [NSObject new];
    in_parallel(^(int index) {
        for (int round = 0; round < ROUNDS; round++) {
            @autoreleasepool {
                give(owner, &key, [Mortal new]);
                CHECK(!_objc_rootIsDeallocating(objc_getAssociatedObject(owner, &key)));
            }
        }
    });
    [owner release];
    CHECK_DEATHS(THREADS * ROUNDS);
}

#ifdef APPLE_FLAVOUR
static void test_the_systems_values_go_last(void) {
    id owner = [NSObject new];
    void (^note_system)(id) = ^(id dying) { note("system"); };
    void (^note_user)(id) = ^(id dying) { note("user"); };
    id value = new_mortal(note_system);
    objc_setAssociatedObject(owner, &key, value,
                             OBJC_ASSOCIATION_RETAIN_NONATOMIC | _OBJC_ASSOCIATION_SYSTEM_OBJECT);
    [value release];
    give(owner, &other_key, new_mortal(note_user));
    objc_removeAssociatedObjects(owner);
    CHECK_EQ(objc_getAssociatedObject(owner, &key), value);
    give(owner, &other_key, new_mortal(note_user));
    [owner release];
    CHECK_LOG("user user system");
    CHECK_DEATHS(3);
}
#endif

int main(void) {
    id owner = [NSObject new];
    test_policies(owner);
    test_policies([NSObject class]);
    [owner release];
    test_a_dying_value_may_use_its_owner();
    test_any_number_of_keys_die_with_their_owner();
    test_one_costs_little_memory();
#ifdef APPLE_FLAVOUR
    test_the_systems_values_go_last();
#endif
    test_an_atomic_read_outlives_a_racing_write();

    objc_setAssociatedObject(nil, &key, nil, OBJC_ASSOCIATION_RETAIN);
    objc_removeAssociatedObjects(nil);
    CHECK(!objc_getAssociatedObject(nil, &key));
}
