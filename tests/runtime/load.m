// +load and categories within one image.
// flags: -fno-objc-arc
#include "runtime_check.h"

@protocol Private
@end

@interface Base : NSObject
- (int)value;
@end
@interface Derived : Base
@end
@interface Silent : Base
@end
@interface Lazy : NSObject
@end
@interface Lazy () <Private>
@end

@implementation Derived (Early)
+ (void)load {
    note("Derived(Early)");
}
@end

@implementation Derived
+ (void)load {
    note("Derived");
    [[Lazy new] autorelease];
}
@end

@implementation Base
+ (void)load {
    note("Base");
    CHECK(objc_getClass("NSObject") && objc_getClass("__NSGlobalBlock__") == object_getClass(^{}));
    CHECK_EQ(objc_getClass("Protocol"), object_getClass(@protocol(Private)));
    CHECK(objc_getClass("NSObject") && objc_getClass("Protocol"));
    CHECK(class_getInstanceMethod(objc_getClass("Lazy"), @selector(fromCategory)));
}
+ (void)initialize {
    note("initialize");
}
- (int)value {
    return 0;
}
@end

@implementation Silent
@end

@implementation Lazy
- (void)dealloc {
    note("drained");
    [super dealloc];
}
@end

@implementation Lazy (Extra)
- (void)fromCategory {
}
@end

#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"
@implementation Base (First)
+ (void)load {
    note("Base(First)");
}
- (int)value {
    return 1;
}
@end

@implementation Base (Last)
- (int)value {
    return 2;
}
@end

__attribute__((constructor(101))) static void constructor(void) { note("constructor"); }

static void test_overridden_methods_stay_in_search_order(void) {
    Base *object = [Base new];
    CHECK_EQ([object value], 2);
    Method *methods = class_copyMethodList([Base class], NULL);
    for (int i = 0; i < 3; i++) CHECK_EQ(((int (*)(id, Method))method_invoke)(object, methods[i]), 2 - i);
    CHECK(!methods[3]);
    free(methods);
    [object release];
}

int main(void) {
    CHECK_LOG("Base Derived Derived(Early) Base(First) drained constructor");
    [Silent load];
    CHECK_LOG("initialize initialize Base(First)");
    CHECK(class_conformsToProtocol([Lazy class], @protocol(Private)));
    test_overridden_methods_stay_in_search_order();
}
