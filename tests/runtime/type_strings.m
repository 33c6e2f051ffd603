// The functions that take apart a method's types and a property's attributes.
// flags: -fno-objc-arc
// flavours: apple gnustep
#include "check.h"
#include "root_class.h"

#define CHECK_COPY(copy, expected)                                                                           \
    do {                                                                                                     \
        char *text = copy;                                                                                   \
        CHECK_STR(text, expected);                                                                           \
        free(text);                                                                                          \
    } while (0)

struct point {
    double x, y;
};
typedef float vector __attribute__((vector_size(16)));

@interface Shape : NSObject
@property (nonatomic, readonly, getter=sides) int count;
@end

@implementation Shape
- (struct point)move:(const char *)name by:(_Complex float)step then:(void (^)(int))done {
    return (struct point){0};
}
- (void)scale:(vector)factors times:(int)count {
}
@end

static Method method_with_types(const char *name, const char *types) {
    CHECK(class_addMethod([Shape class], sel_registerName(name), (IMP)abort, types));
    return class_getInstanceMethod([Shape class], sel_registerName(name));
}

static void types_of_a_compiled_method(void) {
    Method method = class_getInstanceMethod([Shape class], @selector(move:by:then:));
    const char *arguments[] = {"@", ":", "r*", "jf", "@?", NULL};
    CHECK_EQ(method_getNumberOfArguments(method), 5);
    CHECK_COPY(method_copyReturnType(method), "{point=dd}");
    for (unsigned i = 0; i < 6; i++) CHECK_COPY(method_copyArgumentType(method, i), arguments[i]);
    CHECK_COPY(method_copyArgumentType(method, -1U), NULL);

    method = class_getInstanceMethod([Shape class], @selector(scale:times:));
    CHECK_EQ(method_getNumberOfArguments(method), 4);
    CHECK_COPY(method_copyArgumentType(method, 3), "i");
}

static void buffers_are_filled_like_strncpy(void) {
    Method method = method_with_types("buffers", "^^i@:q");
    char buffer[4] = "xxxx";
    method_getReturnType(method, buffer, 2);
    CHECK(memcmp(buffer, "^^xx", 4) == 0);
    method_getArgumentType(method, 2, buffer, 4);
    CHECK(memcmp(buffer, "q\0\0\0", 4) == 0);
    method_getArgumentType(method, 3, buffer, 4);
    CHECK(memcmp(buffer, "\0\0\0\0", 4) == 0);
    method_getReturnType(method, NULL, 4);
}

static void bad_types_end_early(void) {
    CHECK_EQ(method_getNumberOfArguments(NULL), 0);
    CHECK_COPY(method_copyReturnType(NULL), NULL);
    CHECK_EQ(method_getNumberOfArguments(method_with_types("empty", "")), 0);
    CHECK_EQ(method_getNumberOfArguments(method_with_types("cut", "v@:{open=i")), 2);
}

static void attributes_of_a_compiled_property(void) {
    objc_property_t property = class_getProperty([Shape class], "count");
    CHECK_COPY(property_copyAttributeValue(property, "G"), "sides");
    CHECK_COPY(property_copyAttributeValue(property, "R"), "");
    CHECK_COPY(property_copyAttributeValue(property, "C"), NULL);
    CHECK_COPY(property_copyAttributeValue(property, NULL), NULL);
    CHECK_COPY(property_copyAttributeValue(NULL, "T"), NULL);
}

static void attributes_survive_a_round_trip(void) {
    objc_property_attribute_t given[] = {{"T", "@\"Shape\""}, {"N", ""}, {"long", "value"}, {"W", NULL}};
    CHECK(class_addProperty([Shape class], "added", given, 4));
    objc_property_t property = class_getProperty([Shape class], "added");
    CHECK_STR(property_getAttributes(property), "T@\"Shape\",N,\"long\"value");
    CHECK_COPY(property_copyAttributeValue(property, "long"), "value");
    CHECK_COPY(property_copyAttributeValue(property, "l"), NULL);

    unsigned count;
    objc_property_attribute_t *list = property_copyAttributeList(property, &count);
    CHECK_EQ(count, 3);
    for (unsigned i = 0; i < count; i++) {
        CHECK_STR(list[i].name, given[i].name);
        CHECK_STR(list[i].value, given[i].value);
    }
    CHECK_STR(list[count].name, NULL);
    free(list);

    CHECK(class_addProperty([Shape class], "bare", NULL, 0));
    CHECK(!property_copyAttributeList(class_getProperty([Shape class], "bare"), &count));
    CHECK_EQ(count, 0);
}

int main(void) {
    types_of_a_compiled_method();
    buffers_are_filled_like_strncpy();
    bad_types_end_early();
    attributes_of_a_compiled_property();
    attributes_survive_a_round_trip();
}
