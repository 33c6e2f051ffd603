// Finding, reading, building and changing classes and their instances.
// flavours: gcc
#include "gcc_check.h"

#include <objc/NXConstStr.h>

@protocol Named
- (const char *)name;
@end

@protocol Drawn <Named>
- (void)draw:(int)times;
+ (int)kinds;
@end

@interface Shape : Object {
  @public
    id owner;
    char flag;
}
@end
@implementation Shape
- (int)sides {
    return 0;
}
- (double)scale:(float)factor {
    return factor;
}
@end

@interface Square : Shape <Drawn>
@end
@implementation Square
+ (int)kinds {
    return 1;
}
- (const char *)name {
    return "square";
}
- (void)draw:(int)times {
}
@end

static Class shape, square;

static void test_the_class_graph(void) {
    Class root = objc_getClass("Object"), meta = objc_getMetaClass("Square");
    CHECK(class_isMetaClass(meta) && !class_isMetaClass(square));
    CHECK_STR(class_getName(meta), "Square");
    CHECK_EQ(class_getSuperclass(meta), object_getClass(shape));
    CHECK_EQ(object_getClass(meta), object_getClass(root));
    CHECK_EQ(class_getSuperclass(object_getClass(root)), root);
    class_setVersion(shape, 4);
    CHECK(class_getVersion(shape) == 4 && class_getVersion(square) == 0);

    Class all[8];
    CHECK_EQ(objc_getClassList(NULL, 0), 6);
    CHECK_EQ(objc_getClassList(all, 8), 6);
    CHECK_EQ(objc_getClassList(all, 2), 2);
}

static Class find_alias(const char *name) { return strcmp(name, "Alias") == 0 ? square : Nil; }

static void test_unknown_names(void) {
    CHECK(!objc_setGetUnknownClassHandler(find_alias));
    CHECK(objc_getClass("Alias") == square && !objc_lookUpClass("Alias"));
    CHECK_EQ(objc_setGetUnknownClassHandler(NULL), find_alias);
    CHECK(!objc_getClass("Alias") && !objc_getMetaClass("Alias"));
    CHECK_DIES("Alias", objc_getRequiredClass("Alias"));
}

Class objc_get_class(const char *name);

static void test_a_name_may_be_overwritten(void) {
    static char name[8] = "Shape";
    CHECK(objc_get_class(name) == shape && objc_getClass(name) == shape);
    strcpy(name, "Square");
    CHECK(objc_get_class(name) == square && objc_getClass(name) == square);
}

#pragma pack(push, 1)
__attribute__((objc_root_class))
@interface Packed {
    Class isa;
    char last;
}
@end
#pragma pack(pop)
@implementation Packed
@end

static void test_extra_bytes_follow_an_odd_size(void) {
    Class packed = objc_getClass("Packed");
    id object = class_createInstance(packed, 8);
    CHECK_EQ(object_getIndexedIvars(object), (char *)object + class_getInstanceSize(packed));
    object_dispose(object);
}

static void test_any_address_can_stand_in_for_code(void) {
    const IMP placeholders[] = {(IMP)1, (IMP)-1};
    CHECK(class_addMethod(shape, @selector(placeholder), (IMP)return_one, "i@:"));
    for (int i = 0; i < 2; i++) {
        method_setImplementation(class_getInstanceMethod(shape, @selector(placeholder)), placeholders[i]);
        CHECK_EQ(class_getMethodImplementation(shape, @selector(placeholder)), placeholders[i]);
    }
}

static void test_instances(void) {
    Square *object = class_createInstance(square, 8);
    CHECK_EQ(object_getIndexedIvars(object), (char *)object + class_getInstanceSize(square));
    Ivar ivar = object_setInstanceVariable(object, "owner", shape);
    CHECK(object->owner == shape && object_getIvar(object, ivar) == shape && ivar_getOffset(ivar) == 8);
    CHECK_STR(ivar_getTypeEncoding(ivar), "@");

    Square *copy = object_copy(object, 8);
    CHECK_EQ(copy->owner, shape);
    CHECK_EQ(object_setClass(copy, shape), square);
    CHECK_STR(object_getClassName(copy), "Shape");
    CHECK(!object_dispose(copy) && !object_dispose(object));
    CHECK(!class_createInstance(object_getClass(square), 0));

    NXConstantString *text = @"seal";
    CHECK_STR([text cString], "seal");
    CHECK_EQ([text length], 4);
}

static void test_method_types(void) {
    Method method = class_getInstanceMethod(square, @selector(scale:));
    CHECK_STR(method_getTypeEncoding(method), "d20@0:8f16");
    CHECK_STR(method_getDescription(method)->types, "d20@0:8f16");
    CHECK_EQ(method_getNumberOfArguments(method), 3);
    char *result = method_copyReturnType(method), argument[8];
    CHECK_STR(result, "d20");
    free(result);
    method_getArgumentType(method, 2, argument, sizeof argument);
    CHECK_STR(argument, "f16");
    CHECK(!method_copyArgumentType(method, 3));
}

static void test_protocols(void) {
    Protocol *drawn = @protocol(Drawn), *named = @protocol(Named);
    CHECK(protocol_isEqual(objc_getProtocol("Drawn"), drawn) && ![drawn isEqual:named]);
    CHECK(protocol_conformsToProtocol(drawn, named) && !protocol_conformsToProtocol(named, drawn));
    CHECK(class_conformsToProtocol(square, named) && !class_conformsToProtocol(shape, named));
    CHECK(!class_addProtocol(square, named) && class_addProtocol(shape, named));
    CHECK(class_conformsToProtocol(shape, named));
    CHECK_STR(protocol_getMethodDescription(drawn, @selector(draw:), YES, YES).types, "v20@0:8i16");
    CHECK(protocol_getMethodDescription(drawn, @selector(kinds), YES, NO).name);
    CHECK(!protocol_getMethodDescription(drawn, @selector(name), YES, YES).name);

    Protocol *impostor = make("Shape");
    CHECK(!protocol_getName(impostor) && !class_conformsToProtocol(square, impostor));
}

static void test_building_a_class(void) {
    CHECK(!objc_allocateClassPair(shape, "Square", 0));
    objc_disposeClassPair(objc_allocateClassPair(shape, "Made", 0));
    Class made = objc_allocateClassPair(shape, "Made", 0);
    CHECK(class_addIvar(made, "area", sizeof(double), 3, "d"));
    CHECK(!class_addIvar(made, "owner", sizeof(id), 3, "@"));
    CHECK(class_addMethod(made, @selector(sides), (IMP)return_two, "i@:"));
    CHECK(!class_addMethod(made, @selector(sides), (IMP)return_one, "i@:"));
    CHECK(!objc_getClass("Made"));
    objc_registerClassPair(made);
    CHECK(!class_addIvar(made, "late", 1, 0, "c"));
    CHECK_EQ(ivar_getOffset(class_getInstanceVariable(made, "area")), 24);
    objc_disposeClassPair(made);
    id object = make("Made");
    CHECK_EQ(SEND(int, object, @selector(sides)), 2);
}

static void test_replacing_changes_an_inherited_method(void) {
    Shape *ancestor = make("Shape");
    IMP old = class_getMethodImplementation(shape, @selector(sides));
    CHECK_EQ([ancestor sides], 0);
    CHECK_EQ(class_replaceMethod(square, @selector(sides), (IMP)return_one, "i@:"), old);
    CHECK_EQ([ancestor sides], 1);
    CHECK(!class_replaceMethod(square, @selector(corners), (IMP)return_two, "i@:"));
    id heir = make("Square");
    method_exchangeImplementations(class_getInstanceMethod(square, @selector(corners)),
                                   class_getInstanceMethod(square, @selector(sides)));
    CHECK([ancestor sides] == 2 && SEND(int, heir, @selector(corners)) == 1);
}

static void test_nothing_in_gives_nothing_out(void) {
    CHECK_STR(class_getName(Nil), "nil");
    CHECK_STR(object_getClassName(nil), "Nil");
    CHECK_STR(sel_getName(NULL), "<null selector>");
    CHECK(!objc_getClass(NULL) && !class_getSuperclass(Nil) && !class_getInstanceSize(Nil));
    CHECK(!class_getInstanceMethod(shape, NULL) && !class_getMethodImplementation(Nil, @selector(sides)));
    CHECK(!class_addMethod(shape, @selector(other), NULL, "i@:"));
    CHECK(!class_addMethod(shape, @selector(other), (IMP)return_one, NULL));
    CHECK(!class_getProperty(shape, "owner") && !class_getIvarLayout(shape));
}

int main(void) {
    shape = objc_getClass("Shape");
    square = objc_getClass("Square");
    test_the_class_graph();
    test_unknown_names();
    test_a_name_may_be_overwritten();
    test_instances();
    test_extra_bytes_follow_an_odd_size();
    test_method_types();
    test_protocols();
    test_building_a_class();
    test_replacing_changes_an_inherited_method();
    test_nothing_in_gives_nothing_out();
    test_any_address_can_stand_in_for_code();
}
