// NSNumber, NSValue and NSNull.
// flags: -fobjc-arc-exceptions
#include "collection_checks.h"

#import <objc/objc-internal.h>

@interface Half : NSNumber
@end
@implementation Half
- (const char *)objCType {
    return @encode(float);
}
- (void)getValue:(void *)value {
    *(float *)value = 0.5F;
}
@end

static void types_widen_as_on_a_mac(void) {
    NSArray<NSNumber *> *numbers = @[
        @YES, @'a', @((unsigned char)200), @((short)1), @((unsigned short)1), @1, @1U, @1L, @1UL,
        @(ULONG_MAX), @1.5F, @0.1
    ];
    char types[16] = "";
    for (NSUInteger i = 0; i < numbers.count; i++) types[i] = numbers[i].objCType[0];
    CHECK_STR(types, "ccssiiqqqQfd");
    CHECK_STR(object_getClassName(@YES), "__NSCFBoolean");
    CHECK_STR(object_getClassName(@1), "__NSCFNumber");
    CHECK_STR(object_getClassName(@0.1), "__NSCFNumber");
    CHECK_EQ(_objc_isTaggedPointer((__bridge void *)@-12345), _objc_taggedPointersEnabled());
    CHECK_EQ([[NSNumber alloc] initWithBool:YES], @YES);
    short value = 0;
    [@((short)-300) getValue:&value size:sizeof value];
    CHECK_EQ(value, -300);
}

static void descriptions_and_conversions(void) {
    NSArray *numbers =
        @[ @YES, @-7, @(ULONG_MAX), @(LONG_MIN), @0.1F, @0.1, @(1.0 / 3), @2.0, @1e20, @(INFINITY), @(-0.0) ];
    CHECK_DESCRIPTION(
        [numbers componentsJoinedByString:@" "],
        "1 -7 18446744073709551615 -9223372036854775808 0.1 0.1 0.3333333333333333 2 1e+20 inf -0");
    CHECK_EQ((@-2.9).intValue, -2);
    CHECK_EQ((@300).charValue, 44);
    CHECK_EQ((@1e30).longValue, LONG_MAX);
    CHECK_EQ((@-1e30).longValue, LONG_MIN);
    CHECK_EQ((@1e19).unsignedLongValue, 10000000000000000000UL);
    CHECK((@256).boolValue && (@0.25).boolValue && !(@0).boolValue);
    CHECK_EQUAL([Half new], @0.5);
    CHECK_EQ([Half new].hash, (@0.5).hash);
}

static void comparison_is_exact(void) {
    CHECK_EQUAL(@1, @YES);
    CHECK_EQUAL(@0.0, @-0.0);
    CHECK_EQUAL(@(NAN), @((double)NAN));
    CHECK(![@0.1F isEqual:@0.1] && ![@1 isEqual:@"1"] && ![@1 isEqual:nil]);
    CHECK_EQ([@-1 compare:@(ULONG_MAX)], NSOrderedAscending);
    CHECK_EQ([@((1L << 53) + 1) compare:@0x1p53], NSOrderedDescending);
    CHECK_EQ((@1).hash, 2654435761);
    CHECK_REFUSES(NSInvalidArgumentException, "compare:]: nil argument", [@1 compare:nothing]);
}

static void random_values_round_trip(void) {
    for (int i = 0; i < 20000; i++) {
        long first = (long)check_random() >> random_below(64);
        long second = (long)check_random() >> random_below(64);
        double real = (double)first / (double)(1 << random_below(4));
        CHECK_EQ(@(first).longValue, first);
        CHECK_EQ(@((unsigned long)first).unsignedLongValue, first);
        CHECK(@(real).doubleValue == real && @((float)real).floatValue == (float)real);
        CHECK_EQ([@(first) compare:@(second)], (first > second) - (first < second));
        CHECK_EQ([@(first) isEqual:@(real)], (long double)first == real);
        if ((long double)first == real) CHECK_EQ(@(first).hash, @(real).hash);
    }
}

static void values_box_anything(void) {
    typedef struct __attribute__((objc_boxable)) {
        double x;
        int tags[2];
    } Point;
    Point point = {1.5, {2, 3}};
    Point out = {0};
    [@(point) getValue:&out];
    CHECK(out.x == 1.5 && out.tags[1] == 3);
    CHECK_EQUAL(@(point), @(out));
    CHECK_EQ(@(point).hash, @(out).hash);
    CHECK_REFUSES(NSInvalidArgumentException, "is expected to be 16 bytes", [@(point) getValue:&out size:4]);

    NSValue *range = [NSValue valueWithRange:NSMakeRange(1, 2)];
    CHECK_DESCRIPTION(range, "NSRange: {1, 2}");
    CHECK_EQ(range.rangeValue.length, 2);
    CHECK(![range isEqual:@(point)]);
    CHECK_DESCRIPTION([NSValue valueWithPointer:(void *)1], "{length = 8, bytes = 0x0100000000000000}");
    CHECK([NSValue valueWithNonretainedObject:range].nonretainedObjectValue == range);
    CHECK([[NSValue valueWithBytes:&(int){7} objCType:@encode(int)] isEqual:@7] && ![range isEqual:@7]);

    CHECK([NSNull new] == [NSNull null] && [[NSNull null] copy] == [NSNull null]);
    CHECK_DESCRIPTION([NSNull null], "<null>");
}

int main(void) {
    RUN(types_widen_as_on_a_mac);
    RUN(descriptions_and_conversions);
    RUN(comparison_is_exact);
    RUN(random_values_round_trip);
    RUN(values_box_anything);
}
