// Classes and instances that are made, copied and destroyed at run time.
// flags: -fno-objc-arc
#include "runtime_check.h"

@interface Original : NSObject {
  @public
    long number;
    __weak id weak;
}
@property long number;
@end
@implementation Original
@synthesize number;
@end

static void test_a_class_is_found_only_while_registered(void) {
    char name[] = "Fleeting";
    Class cls = objc_allocateClassPair([NSObject class], name, 16);
    name[0] = 'G';
    CHECK(!objc_getClass("Fleeting"));
    CHECK(!objc_allocateClassPair([NSObject class], "Original", 0));
    memset(object_getIndexedIvars(cls), 0xff, 16);
    objc_registerClassPair(cls);
    CHECK_EQ(objc_getClass("Fleeting"), [cls class]);
    CHECK(!class_getImageName(cls));
    objc_disposeClassPair(cls);
    CHECK(!objc_getClass("Fleeting"));
}

static void test_ivars_are_added_before_registration(void) {
    Class cls = objc_allocateClassPair([NSObject class], "WithIvars", 0);
    CHECK(class_addIvar(cls, "byte", 1, 0, "c"));
    CHECK(class_addIvar(cls, "wide", 16, 4, "D"));
    CHECK(class_addIvar(cls, "object", 8, 3, "@"));
    CHECK(!class_addIvar(cls, "byte", 1, 0, "c"));
    CHECK(!class_addIvar(object_getClass(cls), "shared", 1, 0, "c"));
    CHECK(!class_addIvar(cls, "vast", (size_t)1 << 40, 0, "c"));
    class_setWeakIvarLayout(cls, (const uint8_t *)"\x31");
    objc_registerClassPair(cls);
    CHECK(!class_addIvar(cls, "late", 1, 0, "c") && !class_addIvar([Original class], "late", 1, 0, "c"));
    CHECK_EQ(ivar_getOffset(class_getInstanceVariable(cls, "wide")), 16);
    CHECK_EQ(class_getInstanceSize(cls), 40);
    CHECK_STR((const char *)class_getWeakIvarLayout(cls), "\x31");
    objc_disposeClassPair(cls);
}

static void test_a_root_class(void) {
    Class root = new_subclass(Nil), meta = object_getClass(root);
    CHECK(!class_getSuperclass(root) && class_getSuperclass(meta) == root && object_getClass(meta) == meta);
    CHECK_EQ(class_getInstanceSize(root), 8);
    class_addMethod(root, @selector(one), (IMP)return_one, "i@:");
    class_addMethod(meta, @selector(initialize), (IMP)return_one, "i@:");
    id object = class_createInstance(root, 0);
    CHECK_EQ(SEND(int, object, @selector(one)), 1);
    CHECK_EQ(SEND(int, root, @selector(one)), 1);
    object_dispose(object);
    objc_disposeClassPair(root);
}

// Mocking libraries hook class methods by lending a class the metaclass of a subclass.
static void test_a_class_can_change_its_metaclass(void) {
    Class cls = new_subclass([NSObject class]), meta = object_getClass(cls);
    Class lender = new_subclass(cls), lent = object_getClass(lender);
    class_addMethod(lent, @selector(value), (IMP)return_two, "i@:");
    CHECK_EQ(object_setClass(cls, lent), meta);

    CHECK(class_addMethod(meta, @selector(value), (IMP)return_one, "i@:"));
    unsigned count;
    free(class_copyMethodList(meta, &count));
    CHECK_EQ(count, 1);
    CHECK_EQ(SEND(int, cls, @selector(value)), 2);
    CHECK_EQ([[[cls new] autorelease] class], cls);

    object_setClass(cls, meta);
    objc_disposeClassPair(lender);
    CHECK_EQ(SEND(int, cls, @selector(value)), 1);
}

static void make_use_and_dispose(const char *name, int round) {
    Class cls = objc_allocateClassPair([NSObject class], name, 0);
    objc_registerClassPair(cls);
    CHECK(!objc_getAssociatedObject(cls, cls) && ![cls instancesRespondToSelector:@selector(value)]);
    class_addMethod(cls, @selector(value), round % 2 ? (IMP)return_one : (IMP)return_two, "i@:");
    class_addProperty(cls, "value", &(objc_property_attribute_t){"T", "i"}, 1);
    class_addProtocol(cls, @protocol(NSObject));
    id object = [cls new];
    CHECK_EQ(SEND(int, object, @selector(value)), round % 2 ? 1 : 2);
    [object release];
    objc_setAssociatedObject(cls, cls, [NSObject class], OBJC_ASSOCIATION_ASSIGN);
    objc_disposeClassPair(cls);
}

// A new class often gets a dead one's address, and must inherit nothing from it.
static void test_disposal_leaves_nothing_behind(void) {
    in_parallel(^(int index) {
        for (int round = 0; round < 200; round++)
            make_use_and_dispose(sel_getName(numbered_selector(index)), round);
    });
    long before = heap_in_use();
    for (int round = 0; round < 5000; round++) make_use_and_dispose("Reused", round);
    CHECK(heap_in_use() - before < 4096);
}

static bool share_a_line(const void *one, const void *other) {
    return (uintptr_t)one / 64 == (uintptr_t)other / 64;
}

static void test_what_sends_read_lies_apart_from_objects(void) {
    enum { ROUNDS = 200 };
    id objects[ROUNDS];
    Class classes[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        classes[i] = new_subclass([NSObject class]);
        class_addMethod(classes[i], @selector(value), (IMP)return_one, "i@:");
        objects[i] = [[classes[i] new] autorelease];
    }
    if (heap_in_use() == 0) return; // a sanitizer places every block itself
    for (int i = 0; i < ROUNDS; i++) {
        Method method = class_getInstanceMethod(classes[i], @selector(value));
        for (int j = 0; j < ROUNDS; j++)
            CHECK(!share_a_line(objects[j], classes[i]) && !share_a_line(objects[j], method));
    }
}

static void test_a_duplicate_has_methods_of_its_own(void) {
    Class copy = objc_duplicateClass([Original class], "Duplicate", 0);
    CHECK_EQ(objc_getClass("Duplicate"), copy);
    CHECK_EQ(object_getClass(copy), object_getClass([Original class]));
    CHECK_EQ(class_getInstanceVariable(copy, "number"),
             class_getInstanceVariable([Original class], "number"));
    CHECK_EQ(class_getProperty(copy, "number"), class_getProperty([Original class], "number"));
    method_setImplementation(class_getInstanceMethod(copy, @selector(number)), (IMP)return_three);
    Original *original = [[Original new] autorelease], *duplicate = [[copy new] autorelease];
    CHECK_EQ([duplicate class], copy);
    CHECK_EQ(original.number, 0);
    CHECK_EQ(SEND(int, duplicate, @selector(number)), 3);
}

static void test_extra_bytes_follow_the_ivars(void) {
    for (int round = 0; round < 2; round++) {
        id object = class_createInstance([Original class], 100);
        char *extra = object_getIndexedIvars(object);
        CHECK_EQ(extra - (char *)object, class_getInstanceSize([Original class]));
        for (int i = 0; i < 100; i++) CHECK_EQ(extra[i]++, 0);
        [object release];
    }
}

static void test_a_copy_has_its_own_count_and_weak_references(void) {
    Original *original = [[[Original new] retain] autorelease];
    id referent = [NSObject new];
    original->number = 7;
    original->weak = referent;
    Original *copy = [object_copy(original, 0) autorelease];
    CHECK(copy->number == 7 && [copy retainCount] == 1);
    [referent release];
    CHECK(!copy->weak);
    [original release];
}

static void test_an_instance_in_the_callers_memory(void) {
    void *memory[4] = {0};
    Original *object = objc_constructInstance([Original class], memory);
    __weak id weak = object;
    CHECK_EQ([[object retain] retainCount], 2);
    [object release];
    CHECK_EQ(objc_destructInstance(object), memory);
    CHECK(!weak);
}

static void test_many_instances_at_once(void) {
    id objects[3];
    CHECK_EQ(class_createInstances([Original class], 0, objects, 3), 3);
    for (int i = 0; i < 3; i++) CHECK_EQ([[objects[i] autorelease] class], [Original class]);
}

int main(void) {
    @autoreleasepool {
        test_a_class_is_found_only_while_registered();
        test_ivars_are_added_before_registration();
        test_a_root_class();
        test_a_class_can_change_its_metaclass();
        test_disposal_leaves_nothing_behind();
        test_what_sends_read_lies_apart_from_objects();
        test_a_duplicate_has_methods_of_its_own();
        test_extra_bytes_follow_the_ivars();
        test_a_copy_has_its_own_count_and_weak_references();
        test_an_instance_in_the_callers_memory();
        test_many_instances_at_once();
    }
}
