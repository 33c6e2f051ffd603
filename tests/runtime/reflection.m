// Reading selectors, classes, ivars, methods and properties that ARC code compiled.
#include "runtime_check.h"

@interface Shape : NSObject {
  @public
    id strong;
    __weak id weak;
    __unsafe_unretained id unretained;
    char flag;
}
@property (class, readonly) int kinds;
@property (nonatomic) int sides;
@end
@implementation Shape
+ (int)kinds {
    return 3;
}
@end

@interface Square : Shape
@property (copy) NSObject *label;
@end
@implementation Square
@end

@interface Square (Area)
@property (readonly) double area;
@end
@implementation Square (Area)
- (double)area {
    return 1;
}
@end

static void test_selectors(void) {
    char name[] = "sides";
    CHECK_EQ(sel_registerName(name), @selector(sides));
    CHECK(sel_isMapped(@selector(sides)) && !sel_isMapped((SEL)(void *)name));
    name[0] = 't';
    CHECK(!sel_lookUpByName(name));
    SEL tides = sel_getUid(name);
    name[0] = 'r';
    CHECK_STR(sel_getName(tides), "tides");
    CHECK(sel_isEqual(sel_lookUpByName("tides"), tides));
    CHECK_STR(sel_getName(NULL), "<null selector>");
}

static void test_the_class_graph(void) {
    Class root = [NSObject class], root_meta = object_getClass(root), meta = objc_getMetaClass("Square");
    CHECK(class_isMetaClass(meta) && object_isClass(meta) && !object_isClass([Square new]));
    CHECK_STR(class_getName(meta), "Square");
    CHECK_EQ(class_getSuperclass(meta), object_getClass([Shape class]));
    CHECK_EQ(object_getClass(meta), root_meta);
    CHECK_EQ(object_getClass(root_meta), root_meta);
    CHECK_EQ(class_getSuperclass(root_meta), root);
    CHECK([Square isKindOfClass:root] && ![Square isKindOfClass:[Square class]]);
    CHECK_EQ(class_getInstanceSize(root), 8);
    CHECK_EQ(class_getInstanceSize([Shape class]), 40);

    class_setVersion([Shape class], 4);
    CHECK(class_getVersion([Shape class]) == 4 && class_getVersion([Square class]) == 0);
    CHECK(class_getVersion(meta) > 5);
}

static void test_the_class_list(void) {
    unsigned count = 0;
    Class *classes = objc_copyClassList(&count);
    CHECK_EQ(objc_getClassList(NULL, 0), count);
    int squares = 0;
    for (unsigned i = 0; i < count; i++) squares += classes[i] == [Square class];
    CHECK(squares == 1 && !classes[count]);
    Class room[2] = {Nil, Nil};
    CHECK_EQ(objc_getClassList(room, 1), count);
    CHECK(room[0] && !room[1]);
    free(classes);
}

static void test_ivars(void) {
    Ivar *ivars = class_copyIvarList([Shape class], NULL);
    for (Ivar *ivar = ivars; *ivar; ivar++)
        note("%s:%s:%td", ivar_getName(*ivar), ivar_getTypeEncoding(*ivar), ivar_getOffset(*ivar));
    CHECK_LOG((char)-1 < 0 ? "strong:@:8 weak:@:16 unretained:@:24 flag:c:32 _sides:i:36"
                           : "strong:@:8 weak:@:16 unretained:@:24 flag:C:32 _sides:i:36");
    CHECK_EQ(class_getInstanceVariable([Square class], "weak"), ivars[1]);
    CHECK_STR((const char *)class_getIvarLayout([Shape class]), "\x01");
    CHECK_STR((const char *)class_getWeakIvarLayout([Shape class]), "\x11");
    CHECK_EQ(_class_getIvarMemoryManagement([Square class], ivars[0]), objc_ivar_memoryStrong);
    CHECK_EQ(_class_getIvarMemoryManagement([Square class], ivars[1]), objc_ivar_memoryWeak);
    CHECK_EQ(_class_getIvarMemoryManagement([Square class], ivars[2]), objc_ivar_memoryUnretained);

    Square *square = [Square new];
    @autoreleasepool {
        id value = [NSObject new];
        for (int i = 0; i < 3; i++) object_setIvar(square, ivars[i], value);
    }
    @autoreleasepool {
        for (int i = 0; i < 3; i++) CHECK(object_getIvar(square, ivars[i]));
    }
    object_setIvar(square, ivars[0], nil);
    CHECK(!square->weak);
    free(ivars);
}

static void test_methods(void) {
    Method setter = class_getInstanceMethod([Square class], @selector(setSides:));
    CHECK_EQ(method_getName(setter), @selector(setSides:));
    CHECK_STR(method_getTypeEncoding(setter), "v20@0:8i16");
    CHECK_EQ(method_getDescription(setter)->name, @selector(setSides:));
    CHECK_STR(method_getDescription(setter)->types, "v20@0:8i16");
    CHECK_EQ(method_getImplementation(setter), [Square instanceMethodForSelector:@selector(setSides:)]);
    CHECK(class_getClassMethod([Square class], @selector(kinds)));
    CHECK(!class_getInstanceMethod([Square class], @selector(kinds)));

    unsigned count = 1;
    CHECK(!class_copyMethodList(objc_getMetaClass("Square"), &count) && count == 0);
    Method *methods = class_copyMethodList([Square class], &count);
    CHECK_EQ(count, 4); // the accessors, the category's and .cxx_destruct
    CHECK_EQ(method_getName(methods[0]), @selector(area));
    free(methods);
}

static void test_properties(void) {
    objc_property_t *properties = class_copyPropertyList([Square class], NULL);
    for (objc_property_t *property = properties; *property; property++)
        note("%s=%s", property_getName(*property), property_getAttributes(*property));
    CHECK_LOG("area=Td,R label=T@\"NSObject\",C,V_label");
    free(properties);
    CHECK(class_getProperty([Square class], "sides") && !class_getProperty([Square class], "kinds"));
    CHECK(class_getProperty(objc_getMetaClass("Square"), "kinds"));
}

static void test_nothing_in_gives_nothing_out(void) {
    unsigned count = 1;
    CHECK(!objc_getClass(NULL) && !objc_lookUpClass("Missing") && !objc_getMetaClass(NULL));
    CHECK(!object_getClass(nil) && !object_setClass(nil, [Shape class]) && !object_getIndexedIvars(nil));
    CHECK_STR(class_getName(Nil), "nil");
    CHECK_STR(object_getClassName(nil), "nil");
    CHECK(!class_getSuperclass(Nil) && !class_isMetaClass(Nil) && !class_getInstanceSize(Nil));
    CHECK(!class_copyIvarList(Nil, &count) && count == 0);
    CHECK(!class_copyMethodList(Nil, NULL) && !class_copyPropertyList(Nil, NULL));
    CHECK(!class_getInstanceVariable([Shape class], NULL) && !class_getProperty([Shape class], NULL));
    CHECK(!class_getInstanceMethod([Shape class], NULL) && !class_getClassMethod(Nil, @selector(new)));
    CHECK(!class_getMethodImplementation(Nil, @selector(new)) &&
          !class_respondsToSelector([Shape class], NULL));
    CHECK(!method_getName(NULL) && !method_getImplementation(NULL) && !method_getTypeEncoding(NULL));
    CHECK(!ivar_getName(NULL) && !ivar_getOffset(NULL) && !object_getIvar([Shape new], NULL));
    CHECK(!class_createInstance(Nil, 0) && !sel_registerName(NULL));
    CHECK_DIES("Missing", objc_getRequiredClass("Missing"));
}

int main(void) {
    test_selectors();
    test_the_class_graph();
    test_the_class_list();
    test_ivars();
    test_methods();
    test_properties();
    test_nothing_in_gives_nothing_out();
}
