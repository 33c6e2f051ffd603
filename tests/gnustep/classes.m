// Compiled classes on the GNUstep 2 ABI: where their ivars go, and what reflection finds in them.
// flags: -Wno-deprecated-declarations
// flavours: gnustep
#include "../runtime/runtime_check.h"

#include <objc/capabilities.h>

@protocol Named
@property (class, readonly) int limit;
@optional
@property (copy) NSObject *name;
+ (void)greet:(NSObject *)guest;
@end

@interface Odd : NSObject <Named>
@end
@implementation Odd {
    char unknown_to_subclasses[3];
}
+ (int)limit {
    return 1;
}
@end

@compatibility_alias Strange Odd;

@interface Mixed : Odd {
  @public
    signed char narrow : 3;
    long long wide : 40;
    int : 0;
    int after_gap : 7;
    int : 0;
    long double real;
    struct {
        _Alignas(64) char first;
    } line;
    __weak id weak;
    id strong;
    int tail[0];
}
@property int size;
@end
@implementation Mixed
@end

static void test_ivars_are_aligned_and_do_not_overlap(void) {
    Mixed *object = [Mixed new];
    object->narrow = -1, object->wide = -2, object->after_gap = -3, object->real = 4, object->line.first = 5;
    object.size = 6;
    CHECK(object->narrow == -1 && object->wide == -2 && object->after_gap == -3 && object->real == 4);
    CHECK(object->line.first == 5 && object.size == 6);
    volatile uintptr_t real = (uintptr_t)&object->real, line = (uintptr_t)&object->line;
    CHECK(real % _Alignof(long double) == 0 && line % 64 == 0);
    CHECK(ivar_getOffset(class_getInstanceVariable([Mixed class], "narrow")) >= (ptrdiff_t)sizeof(Class) + 3);
}

static void test_ivars_by_name_go_through_addresses(void) {
    Mixed *object = [Mixed new];
    long double real = 2.5;
    void *address;
    object_setInstanceVariable(object, "real", &real);
    object_getInstanceVariable(object, "real", &address);
    CHECK(address == &object->real && object->real == 2.5);

    @autoreleasepool {
        id value = [NSObject new];
        object_setIvar(object, class_getInstanceVariable([Mixed class], "strong"), value);
        object_setIvar(object, class_getInstanceVariable([Mixed class], "weak"), value);
    }
    CHECK(object->weak && object->weak == object->strong);
    object->strong = nil;
    CHECK(!object->weak);
}

static void test_an_added_ivar_has_an_aligned_offset(void) {
    Class cls = objc_allocateClassPair([Odd class], "Extended", 0);
    CHECK(class_addIvar(cls, "far", 1, 6, "c") && !class_addIvar(cls, "unknown_to_subclasses", 1, 0, "c"));
    CHECK_EQ(ivar_getOffset(class_getInstanceVariable(cls, "far")), 64);
    objc_disposeClassPair(cls);
}

static Class find_anything(const char *name) { return [Mixed class]; }

static void test_names(void) {
    CHECK(objc_getClass("Strange") == [Odd class] && !objc_lookUpClass("Strange"));
    CHECK(class_registerAlias_np([Odd class], "Peculiar") && !class_registerAlias_np([Odd class], "Mixed"));
    CHECK_EQ(objc_getMetaClass("Peculiar"), object_getClass([Odd class]));
    CHECK(!objc_getMetaClass("Absent"));
    _objc_lookup_class = find_anything;
    CHECK(objc_getClass("Absent") == [Mixed class] && !objc_lookUpClass("Absent"));
    _objc_lookup_class = NULL;

    int count = 0;
    for (void *state = NULL; objc_next_class(&state);) count++;
    __unsafe_unretained Class two[2];
    CHECK(count == objc_getClassList(NULL, 0) && objc_getClassList(two, 2) == 2);
}

static void test_protocols_are_inherited_and_properties_are_not(void) {
    Protocol *named = @protocol(Named);
    CHECK(class_conformsToProtocol([Mixed class], named) && !class_addProtocol([Mixed class], named));
    CHECK(protocol_getProperty(named, "limit", YES, NO) && !protocol_getProperty(named, "limit", YES, YES));
    CHECK(protocol_getProperty(named, "name", NO, YES) && !protocol_getProperty(named, "name", YES, YES));
    CHECK_STR(protocol_getMethodDescription(named, @selector(greet:), NO, NO).types, "v24@0:8@16");
    CHECK_STR(_protocol_getMethodTypeEncoding(named, @selector(greet:), NO, NO), "v24@0:8@\"NSObject\"16");
    CHECK_STR(property_getAttributes(class_getProperty([Mixed class], "size")), "Ti,V_size");
    CHECK(!class_getProperty(new_subclass([Mixed class]), "size"));
}

static void test_a_root_class_made_at_run_time_is_counted_by_the_runtime(void) {
    id object = class_createInstance(new_subclass(Nil), 0);
    class_addMethod(object_getClass(object), sel_registerName("dealloc"), (IMP)object_dispose, "v@:");
    __weak id weak = object;
    CHECK(weak);
    object = nil;
    CHECK(!weak);
}

int main(void) {
    test_ivars_are_aligned_and_do_not_overlap();
    test_ivars_by_name_go_through_addresses();
    test_an_added_ivar_has_an_aligned_offset();
    test_names();
    test_protocols_are_inherited_and_properties_are_not();
    test_a_root_class_made_at_run_time_is_counted_by_the_runtime();
    CHECK(objc_test_capability(OBJC_CAP_ARC) && !objc_test_capability(OBJC_CAP_GARBAGE_COLLECTION));
}
