// Protocols, compiled and made at run time.
// flags: -fno-objc-arc
#include "runtime_check.h"

#include <objc/Protocol.h>

@protocol Named
@property (readonly) const char *name;
@property (class, readonly) int limit;
@end

@protocol Greeter <Named>
- (void)greet:(NSObject *)guest;
@optional
+ (int)greetings;
- (void)wave;
@end

#pragma clang diagnostic ignored "-Wprotocol"
#pragma clang diagnostic ignored "-Wobjc-protocol-property-synthesis"
#pragma clang diagnostic ignored "-Wobjc-property-implementation"
@interface Host : NSObject <Greeter>
@end
@implementation Host
@end

@interface Heir : Host
@end
@implementation Heir
@end

static void test_protocols_are_objects(void) {
    Protocol *greeter = @protocol(Greeter);
    CHECK_EQ(objc_getProtocol("Greeter"), greeter);
    CHECK_STR(protocol_getName(greeter), "Greeter");
    CHECK_EQ([greeter class], [Protocol class]);
    [[greeter retain] release];
    CHECK([greeter isEqual:greeter] && !protocol_isEqual(greeter, @protocol(Named)));

    int found = 0;
    Protocol **all = objc_copyProtocolList(NULL);
    for (Protocol **protocol = all; *protocol; protocol++) found += *protocol == @protocol(NSObject);
    CHECK_EQ(found, 1);
    free(all);
}

static void test_conformance(void) {
    CHECK(protocol_conformsToProtocol(@protocol(Greeter), @protocol(Named)));
    CHECK(!protocol_conformsToProtocol(@protocol(Named), @protocol(Greeter)));
    CHECK(class_conformsToProtocol([Host class], @protocol(Named)));
    CHECK(!class_conformsToProtocol([Heir class], @protocol(Named)));
    CHECK([Heir conformsToProtocol:@protocol(Named)]);
    Protocol **adopted = class_copyProtocolList([Host class], NULL);
    CHECK(adopted[0] == @protocol(Greeter) && !adopted[1]);
    free(adopted);
    CHECK(!class_addProtocol([Host class], @protocol(Named)));
}

static void test_lookups_search_adopted_protocols_and_lists_do_not(void) {
    Protocol *greeter = @protocol(Greeter);
    CHECK_EQ(protocol_getMethodDescription(greeter, @selector(name), YES, YES).name, @selector(name));
    CHECK_STR(protocol_getMethodDescription(greeter, @selector(greetings), NO, NO).types, "i16@0:8");
    CHECK(!protocol_getMethodDescription(greeter, @selector(wave), YES, YES).name);
    CHECK_STR(_protocol_getMethodTypeEncoding(greeter, @selector(greet:), YES, YES),
              "v24@0:8@\"NSObject\"16");
    CHECK_STR(_protocol_getMethodTypeEncoding(greeter, @selector(greetings), NO, NO), "i16@0:8");
    struct objc_method_description *methods = protocol_copyMethodDescriptionList(greeter, YES, YES, NULL);
    CHECK(methods[0].name == @selector(greet:) && !methods[1].name);
    free(methods);

    CHECK(protocol_getProperty(greeter, "name", YES, YES) && !protocol_getProperty(greeter, "name", NO, YES));
    CHECK(!protocol_copyPropertyList(greeter, NULL));
    objc_property_t *properties = protocol_copyPropertyList2(@protocol(Named), NULL, YES, NO);
    CHECK_STR(property_getName(properties[0]), "limit");
    free(properties);
}

static void test_a_protocol_made_at_run_time(void) {
    CHECK(!objc_allocateProtocol("Named"));
    Protocol *made = objc_allocateProtocol("Made");
    protocol_addProtocol(made, @protocol(Named));
    protocol_addMethodDescription(made, @selector(wave), "v@:", NO, YES);
    protocol_addProperty(made, "size", &(objc_property_attribute_t){"T", "i"}, 1, YES, YES);
    CHECK(!objc_getProtocol("Made"));
    objc_registerProtocol(made);
    protocol_addMethodDescription(made, @selector(late), "v@:", NO, YES);

    CHECK_EQ(objc_getProtocol("Made"), made);
    CHECK_STR(protocol_getMethodDescription(made, @selector(wave), NO, YES).types, "v@:");
    CHECK(!protocol_getMethodDescription(made, @selector(late), NO, YES).name);
    CHECK_STR(property_getAttributes(protocol_getProperty(made, "size", YES, YES)), "Ti");
    Class cls = new_subclass([NSObject class]);
    CHECK(class_addProtocol(cls, made) && [cls conformsToProtocol:@protocol(Named)]);
}

int main(void) {
    test_protocols_are_objects();
    test_conformance();
    test_lookups_search_adopted_protocols_and_lists_do_not();
    test_a_protocol_made_at_run_time();
}
