// What NSObject answers without Foundation, for an instance and for a class as an object.
// flags: -fno-objc-arc
#include "runtime_check.h"

@interface Pebble : NSObject
@end

@implementation Pebble
+ (id)first:(id)first second:(id)second {
    return second ? second : first;
}
@end

static void test_identity(id object, id other) {
    CHECK([object isEqual:object] && ![object isEqual:other] && ![object isEqual:nil]);
    CHECK_EQ([object hash], object);
    CHECK(![object isProxy] && ![object zone] && ![object debugDescription]);
    CHECK_EQ([object superclass], [NSObject class]);
    CHECK_EQ([object methodForSelector:@selector(self)],
             class_getMethodImplementation(object_getClass(object), @selector(self)));
}

static void test_a_class_is_immortal_and_its_own_copy(id cls) {
    const char *names[] = {"retain",        "autorelease",         "init", "copy", "mutableCopy",
                           "copyWithZone:", "mutableCopyWithZone:"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        CHECK_EQ(SEND1(id, cls, sel_registerName(names[i]), NULL), cls);
    SEND(void, cls, @selector(dealloc));
    CHECK(SEND(BOOL, cls, @selector(allowsWeakReference)) && SEND(BOOL, cls, @selector(retainWeakReference)));
    CHECK(SEND(BOOL, cls, @selector(_tryRetain)) && !SEND(BOOL, cls, @selector(_isDeallocating)));
}

static void test_a_class_performs(id cls, id one, id other) {
    CHECK_EQ([cls performSelector:@selector(first:second:) withObject:one withObject:other], other);
    CHECK_EQ([cls performSelector:@selector(first:second:) withObject:one], one);
    CHECK_DIES("+[Pebble absent]: unrecognized selector",
               [cls doesNotRecognizeSelector:sel_registerName("absent")]);
    CHECK_DIES("not available without Foundation", [cls methodSignatureForSelector:@selector(self)]);
}

int main(void) {
    id one = [Pebble new], other = [Pebble new];
    test_identity(one, other);
    test_identity([Pebble class], one);
    test_a_class_is_immortal_and_its_own_copy([Pebble class]);
    test_a_class_performs([Pebble class], one, other);
    [one release];
    [other release];
}
