// Counting as libobjc2 does it: marker methods, a root class's own calls, blocks, and weak handles.
// flags: -fno-objc-arc
// flavours: gnustep
#include "../runtime/mortal.h"

id objc_alloc(Class cls);
id objc_alloc_init(Class cls);

@interface Talkative : Mortal
@end
@implementation Talkative
- (id)retain {
    note("retain");
    return objc_retain_fast_np(self);
}
- (oneway void)release {
    note("release");
    if (objc_release_fast_no_destroy_np(self)) [self dealloc];
}
- (id)autorelease {
    note("autorelease");
    return objc_autorelease(self);
}
@end

static void mark(id self, SEL _cmd) {}

static void test_overrides_are_sent_until_their_class_vouches_for_them(void) {
    id object = [new_subclass([Talkative class]) new];
    objc_release(objc_retain(object));
    CHECK_LOG("retain release");
    @autoreleasepool {
        objc_autorelease([object retain]);
        CHECK_EQ(objc_arc_autorelease_count_for_object_np(object), 1);
    }
    CHECK_LOG("retain release");

    class_addMethod([object class], @selector(_ARCCompliantRetainRelease), (IMP)mark, "v@:");
    objc_release(objc_retain(object));
    CHECK_LOG("retain release");
    class_addMethod([Talkative class], @selector(_ARCCompliantRetainRelease), (IMP)mark, "v@:");
    CHECK_EQ(object_getRetainCount_np(objc_retain(object)), 2);
    objc_release(object);
    objc_release(object);
    CHECK_LOG("");
    CHECK_DEATHS(1);
}

@interface Trivial : NSObject
@end
@implementation Trivial
+ (void)_TrivialAllocInit {
}
+ (void)initialize {
    id early = class_createInstance(self, 0);
    [[early retain] release]; // the root implements these by calling the runtime
    [early release];
}
+ (id)alloc {
    note("alloc");
    return [super alloc];
}
- (id)init {
    note("init");
    return self;
}
@end

@interface Particular : Trivial
@end
@implementation Particular
+ (id)alloc {
    note("own alloc");
    return [super alloc];
}
@end

static void test_trivial_allocation_sends_nothing(void) {
    objc_release(objc_alloc_init(objc_getClass("Trivial")));
    CHECK_LOG("");
    objc_release(objc_alloc_init(objc_getClass("Particular")));
    CHECK_LOG("own alloc alloc");
    CHECK(!objc_alloc(Nil));
}

static void test_a_large_count_is_exact(void) {
    enum { EXTRA = 100000 };
    id object = [Mortal new];
    for (int i = 0; i < EXTRA; i++) objc_retain_fast_np(object);
    CHECK_EQ(object_getRetainCount_np(object), EXTRA + 1);
    for (int i = 0; i < EXTRA; i++) CHECK(!objc_release_fast_no_destroy_np(object));
    CHECK(!objc_delete_weak_refs(object));
    CHECK(objc_release_fast_no_destroy_np(object) && objc_delete_weak_refs(object));
    CHECK_DEATHS(0);
    [object dealloc];
    CHECK_DEATHS(1);
}

static void test_the_word_before_a_foreign_object_is_left_alone(void) {
    static _Alignas(16) struct {
        long neighbour;
        Class isa;
    } memory = {.neighbour = 7};
    memory.isa = [NSObject class];
    id object = objc_retain((id)&memory.isa);
    CHECK(object_getRetainCount_np(object) == 2 && memory.neighbour == 7);
    objc_release(object);
}

static void test_a_change_of_class(void) {
    uintptr_t rubbish = 0xdead0;
    object_setClass((id)&rubbish, [Mortal class]);
    CHECK_EQ([(id)&rubbish class], [Mortal class]);

    // The small block must not come back as room for a large instance.
    Class large = objc_allocateClassPair([NSObject class], "Large", 0);
    class_addIvar(large, "bytes", 200, 0, "[200c]");
    objc_registerClassPair(large);
    id object = [NSObject new];
    CHECK_EQ(object_setClass(object, [large class]), [NSObject class]);
    [object release];
    object = [large new];
    CHECK(malloc_usable_size((void **)object - 1) > 200);
    [object release];
}

static id peek(id *variable) {
    id object = objc_loadWeakRetained(variable);
    objc_release(object);
    return object;
}

static void test_blocks(void) {
    id captured = [Mortal new], stored = nil, weak;
    id block = ^{ return captured; };
    CHECK_EQ(class_getSuperclass(class_getSuperclass(object_getClass(block))), [NSObject class]);
    CHECK_EQ(objc_retain(block), block);
    CHECK(objc_storeStrong(&stored, block) == stored && stored != block);
    objc_initWeak(&weak, stored);
    [captured release];
    CHECK_EQ(peek(&weak), stored);
    objc_storeStrong(&stored, nil);
    CHECK(!peek(&weak));
    CHECK_DEATHS(1);
}

static void test_weak_variables_can_be_moved_as_bytes(void) {
    id object = [Mortal new], *first = malloc(sizeof(id)), second, copy;
    objc_initWeak(first, object);
    memcpy(&second, first, sizeof(id));
    free(first);
    objc_copyWeak(&copy, &second);
    CHECK(peek(&second) == object && peek(&copy) == object);
    [object release];
    CHECK(!peek(&second) && !peek(&copy));
    CHECK_DEATHS(1);
}

static void test_a_dying_object_is_stored_as_nil(void) {
    static id before, during;
    id object = new_mortal(^(id dying) { CHECK(!peek(&before) && !objc_storeWeak(&during, dying)); });
    objc_initWeak(&before, object);
    [object release];
    CHECK(!peek(&during));
    CHECK_DEATHS(1);
}

static id refuse(id object) { return nil; }

static void test_the_hook_speaks_for_a_class_with_its_own_count(void) {
    id object = [Talkative new], weak;
    objc_initWeak(&weak, object);
    CHECK_EQ(peek(&weak), object);
    _objc_weak_load = refuse;
    CHECK(!peek(&weak));
    _objc_weak_load = NULL;
    [object release];
    CHECK(!peek(&weak));
    CHECK_LOG("retain release release");
    CHECK_DEATHS(1);
}

static void test_a_racing_load_gives_a_live_object_or_nil(void) {
    enum { ROUNDS = 10000 };
    static id variables[8];
    long before = heap_in_use();
    in_parallel(^(int index) {
        for (int round = 0; round < ROUNDS; round++) {
            id *variable = &variables[(round + index) % COUNT_OF(variables)], object = [Mortal new], copy;
            objc_storeWeak(variable, object);
            objc_copyWeak(&copy, &variables[check_random() % COUNT_OF(variables)]);
            [object release];
            id loaded = objc_loadWeakRetained(round % 2 ? variable : &copy);
            CHECK(!loaded || [loaded retainCount] > 0);
            [loaded release];
            objc_destroyWeak(&copy);
        }
    });
    CHECK_DEATHS(THREADS * ROUNDS);
    for (size_t i = 0; i < COUNT_OF(variables); i++) CHECK(!peek(&variables[i]));
    CHECK(heap_in_use() - before < 200 * 1024);
}

int main(void) {
    test_the_hook_speaks_for_a_class_with_its_own_count();
    test_overrides_are_sent_until_their_class_vouches_for_them();
    test_trivial_allocation_sends_nothing();
    test_a_large_count_is_exact();
    test_the_word_before_a_foreign_object_is_left_alone();
    test_a_change_of_class();
    test_blocks();
    test_weak_variables_can_be_moved_as_bytes();
    test_a_dying_object_is_stored_as_nil();
    test_a_racing_load_gives_a_live_object_or_nil();
}
