// Blocks: copying, counting, captures, __block variables, and life as objects.
// flags: -fno-objc-arc
#include "check.h"
#include "counted.h"

#include <Block_private.h>
#include <objc/objc-internal.h>
#include <objc/runtime.h>
#include <pthread.h>

typedef void (^action)(void);

// More than the 16 bits that libBlocksRuntime counts in.
enum { MANY = 70000 };

// A heap block that is the only owner of an object.
static action new_owner(void) {
    id object = [Counted new];
    action block = Block_copy(^{ [object self]; });
    [object release];
    return block;
}

static void each_kind_has_its_class(void) {
    int captured = 7;
    int (^global)(void) = ^{ return 1; };
    int (^stack)(void) = ^{ return captured; };
    int (^heap)(void) = [stack copy];
    CHECK_STR(object_getClassName(global), "__NSGlobalBlock__");
    CHECK_STR(object_getClassName(stack), "__NSStackBlock__");
    CHECK_STR(object_getClassName(heap), "__NSMallocBlock__");
    CHECK_EQ([stack class], objc_getClass("__NSStackBlock__"));
    CHECK_EQ([heap superclass], objc_getClass("NSBlock"));
    CHECK_EQ(class_getSuperclass(objc_getClass("NSBlock")), [NSObject class]);
    CHECK([global isKindOfClass:objc_getClass("NSBlock")]);

    CHECK_EQ([global copy], global);
    CHECK_EQ([stack retain], stack);
    CHECK_EQ([heap copy], heap);
    CHECK_EQ([heap retainCount], 2);
    CHECK_EQ(heap(), 7);
    [global release];
    [stack release];
    [heap release];
    [heap release];
    CHECK_EQ(_Block_copy(NULL), NULL);
    _Block_release(NULL);
}

#define CHECK_CAPTURE_OF_SIZE(size)                                                                          \
    do {                                                                                                     \
        struct {                                                                                             \
            unsigned char bytes[size];                                                                       \
        } value;                                                                                             \
        for (int i = 0; i < (size); i++) value.bytes[i] = check_random();                                    \
        __block __typeof__(value) shared = value;                                                            \
        int (^by_value)(void *) = Block_copy(^(void *other) { return memcmp(&value, other, size); });        \
        int (^by_reference)(void *) = Block_copy(^(void *other) { return memcmp(&shared, other, size); });   \
        CHECK(by_value(&value) == 0 && by_reference(&value) == 0);                                           \
        Block_release(by_value);                                                                             \
        Block_release(by_reference);                                                                         \
    } while (0)

static void captures_of_any_size_are_copied(void) {
    CHECK_CAPTURE_OF_SIZE(1);
    CHECK_CAPTURE_OF_SIZE(16);
    CHECK_CAPTURE_OF_SIZE(17);
    CHECK_CAPTURE_OF_SIZE(32);
    CHECK_CAPTURE_OF_SIZE(33);
    CHECK_CAPTURE_OF_SIZE(5000);
}

static void captured_objects_and_blocks_are_owned(void) {
    action inner = new_owner();
    action outer = Block_copy(^{ inner(); });
    Block_release(inner);
    CHECK_EQ(live_objects(), 1);
    @autoreleasepool {
        [outer autorelease];
    }
    CHECK_EQ(live_objects(), 0);
}

static void block_variables_are_shared_and_outlive_their_scope(void) {
    int (^first)(void), (^second)(void);
    {
        __block int counter = 0;
        first = Block_copy(^{ return counter += 1; });
        second = Block_copy(^{ return counter += 10; });
        counter = 100;
        CHECK_EQ(first(), 101);
        CHECK_EQ(counter, 101);
    }
    Block_release(first);
    CHECK_EQ(second(), 111);
    Block_release(second);
}

static void a_block_variable_does_not_own_without_arc(void) {
    __block id object = [Counted new];
    action block = Block_copy(^{ [object release]; });
    block();
    CHECK_EQ(live_objects(), 0);
    Block_release(block);
}

static void large_counts_are_exact(void) {
    action block = new_owner();
    for (int i = 0; i < MANY; i++) [block retain];
    CHECK_EQ([block retainCount], MANY + 1);
    for (int i = 0; i < MANY; i++) Block_release(block);
    CHECK_EQ(live_objects(), 1);
    Block_release(block);
    CHECK_EQ(live_objects(), 0);
}

static void weak_references_and_associations_die_with_a_block(void) {
    id weak = nil;
    action block = new_owner();
    objc_storeWeak(&weak, block);
    @autoreleasepool {
        CHECK_EQ(objc_loadWeak(&weak), block);
    }
    Block_release(block);
    CHECK_EQ(weak, nil);

    block = new_owner();
    id value = [Counted new];
    objc_setAssociatedObject(block, &weak, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    [value release];
    CHECK_EQ(live_objects(), 2);
    [block release];
    CHECK_EQ(live_objects(), 0);

    action global = ^{};
    objc_storeWeak(&weak, global);
    CHECK_EQ(objc_loadWeakRetained(&weak), global);
    objc_destroyWeak(&weak);
}

static void descriptors_can_be_read(void) {
    id object = nil;
    void *plain = ^(int number) { return 1.0; };
    void *owner = ^{ return object; };
    CHECK(_Block_has_signature(plain));
    CHECK_STR(_Block_signature(plain), "d12@?0i8");
    CHECK_STR(_Block_signature(owner), "@8@?0");
    CHECK_EQ(Block_size(owner), 40);
    CHECK_EQ(_Block_extended_layout(owner), 0x100);
    CHECK(!_Block_use_stret(plain));
}

static id shared_weak;

static void *call_while_alive(void *unused) {
    for (int i = 0; i < 20000; i++) {
        action block = objc_loadWeakRetained(&shared_weak);
        if (block) block();
        Block_release(block);
    }
    return NULL;
}

static void weak_loads_race_with_the_last_release(void) {
    pthread_t threads[2];
    for (int i = 0; i < 2; i++) pthread_create(&threads[i], NULL, call_while_alive, NULL);
    for (int i = 0; i < 20000; i++) {
        action block = new_owner();
        objc_storeWeak(&shared_weak, block);
        Block_release(block);
    }
    for (int i = 0; i < 2; i++) pthread_join(threads[i], NULL);
    CHECK_EQ(live_objects(), 0);
}

int main(void) {
    each_kind_has_its_class();
    captures_of_any_size_are_copied();
    captured_objects_and_blocks_are_owned();
    block_variables_are_shared_and_outlive_their_scope();
    a_block_variable_does_not_own_without_arc();
    large_counts_are_exact();
    weak_references_and_associations_die_with_a_block();
    descriptors_can_be_read();
    weak_loads_race_with_the_last_release();
    large_counts_are_exact(); // again, now that counting is atomic
}
