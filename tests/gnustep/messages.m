// Messages as libobjc2 sends them: hooks, slots, typed selectors, small objects and per-object methods.
// flags: -fno-objc-arc -Wno-objc-method-access
// flavours: gnustep
#include "../runtime/mortal.h"

#include <objc/encoding.h>

id object_copy(id object, size_t size);

@interface Speaker : Mortal
@end
@implementation Speaker
- (int)value {
    return 7;
}
- (double)weigh:(Speaker *)other {
    return 1.5;
}
@end

@interface Speaker (Missing)
- (int)missing;
- (long double)missingWide;
@end

@interface Heir : Speaker
@end
@implementation Heir
+ (BOOL)resolveInstanceMethod:(SEL)sel {
    note("resolver");
    return NO;
}
- (int)missing {
    return [super missing];
}
@end

static id target;

static id give_target(id receiver, SEL sel) {
    note("proxy");
    return receiver == target ? nil : target;
}

static IMP give_function(id receiver, SEL sel) {
    note("forward:%s", sel_getType_np(sel) ? sel_getType_np(sel) : "untyped");
    return (IMP)return_three;
}

static void test_a_missing_method_goes_to_the_hooks(void) {
    id speaker = [[Speaker new] autorelease], heir = [[Heir new] autorelease];
    CHECK([speaker missing] == 0 && [heir missingWide] == 0 && [heir missing] == 0);
    CHECK_LOG("");

    objc_proxy_lookup = give_target;
    __objc_msg_forward2 = give_function;
    CHECK([speaker missing] == 3 && [speaker missing] == 3 && [heir missing] == 3);
    CHECK_LOG("proxy forward:i16@0:8 proxy forward:i16@0:8 forward:untyped");

    target = speaker;
    id stranger = [[NSObject new] autorelease], receiver = stranger;
    CHECK_EQ([stranger value], 7);
    CHECK(objc_msg_lookup2(&receiver, @selector(value)) != (IMP)return_three && receiver == speaker);
    CHECK_EQ(objc_msg_lookup(stranger, @selector(value)), return_three);
    CHECK_LOG("proxy proxy proxy forward:untyped");
    target = nil;
}

static void test_slots(void) {
    uint64_t version, forwarded_version;
    id heir = [[Heir new] autorelease];
    struct objc_slot2 *slot = objc_get_slot2([Heir class], @selector(value), &version);
    CHECK_EQ(slot, class_getInstanceMethod([Speaker class], @selector(value)));
    CHECK_EQ(slot->method, class_getMethodImplementation([Speaker class], @selector(value)));
    CHECK(version != 0 && version == objc_method_cache_version);
    CHECK_STR(objc_get_slot([Heir class], @selector(weigh:))->types, "d24@0:8@16");
    CHECK(!objc_get_slot([Heir class], @selector(absent)));

    CHECK_EQ(objc_slot_lookup_version(&heir, @selector(absent), &forwarded_version)->method, return_three);
    CHECK_EQ(forwarded_version, 0);
    CHECK_LOG("proxy forward:untyped");
    class_addMethod([Heir class], @selector(value), (IMP)return_two, "i@:");
    CHECK(version != objc_method_cache_version);
    CHECK_EQ(objc_msg_lookup_sender(&heir, @selector(value), nil)->method, return_two);
}

static void test_a_name_has_many_typings_and_one_method(void) {
    const char *types[2];
    CHECK_EQ(sel_copyTypes_np("weigh:", types, 2), 1);
    CHECK_STR(types[0], "d24@0:8@16");
    SEL other = sel_registerTypedName_np("weigh:", "d@:^v");
    CHECK_EQ(sel_copyTypedSelectors_np("weigh:", NULL, 0), 2);
    CHECK(sel_isEqual(other, @selector(weigh:)) &&
          SEND1(double, [[Heir new] autorelease], other, nil) == 1.5);

    char *block_types = block_copyIMPTypeEncoding_np(^int(Speaker *self, float weight) { return 0; });
    CHECK_STR(block_types, "i20@0:8f16");
    free(block_types);
    CHECK(objc_sizeof_type("{s=ci}") == 8 && objc_sizeof_type("v") == 0 && objc_sizeof_type("{opaque}") == 0);
}

static void test_small_objects(void) {
    CHECK(objc_registerSmallObjectClass_np([Speaker class], 6));
    CHECK(!objc_registerSmallObjectClass_np([Heir class], 6) &&
          !objc_registerSmallObjectClass_np([Heir class], 8));
    id small = (id)(41 << OBJC_SMALL_OBJECT_SHIFT | 6), weak;
    CHECK([small value] == 7 && object_getClass(small) == [Speaker class]);
    objc_release(objc_autorelease(objc_initWeak(&weak, small)));
    CHECK_EQ(objc_loadWeak(&weak), small);
    CHECK_DIES("tag", [(id)(41 << OBJC_SMALL_OBJECT_SHIFT | 5) value]);
}

static void test_own_methods_and_clones(void) {
    static char key;
    id prototype = [Speaker new];
    CHECK(object_addMethod_np(prototype, @selector(value), (IMP)return_one, "i@:"));
    CHECK([prototype value] == 1 && [prototype class] == [Speaker class]);
    objc_setAssociatedObject(prototype, &key, [Heir class], OBJC_ASSOCIATION_ASSIGN);

    id clone = object_clone_np(prototype);
    CHECK([clone value] == 1 && object_getPrototype_np(clone) == prototype &&
          !object_getPrototype_np(prototype));
    CHECK_EQ(objc_getAssociatedObject(clone, &key), [Heir class]);
    CHECK(!object_replaceMethod_np(clone, @selector(value), (IMP)return_two, "i@:"));
    objc_removeAssociatedObjects(clone);
    CHECK([clone value] == 2 && [prototype value] == 1);

    id copy = object_copy(clone, class_getInstanceSize([Speaker class]));
    [prototype release];
    CHECK_DEATHS(0);
    [clone release];
    CHECK_DEATHS(2);
    CHECK_EQ([copy value], 7);
    [copy release];
    CHECK_DEATHS(1);
}

int main(void) {
    test_own_methods_and_clones();
    @autoreleasepool {
        test_a_missing_method_goes_to_the_hooks();
        test_slots();
        test_a_name_has_many_typings_and_one_method();
        test_small_objects();
    }
}
