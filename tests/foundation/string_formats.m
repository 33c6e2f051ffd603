// Format strings: Apple's additions by example, and printf's conversions against snprintf.
// flags: -Wno-format
#include "text_checks.h"

#define CHECK_FORMAT(expected, ...) CHECK_TEXT(([NSString stringWithFormat:__VA_ARGS__]), expected)

@interface Localized : NSObject
@end
@implementation Localized
- (NSString *)descriptionWithLocale:(id)locale {
    return @"localized";
}
@end

@interface Mute : NSObject
@end
@implementation Mute
- (NSString *)description {
    return nothing();
}
@end

static void objects_and_text(void) {
    CHECK_FORMAT("é (null) NSString 12 localized (null)", @"%@ %@ %@ %@ %@ %@", @"é", nil, [NSString class],
                 @12, [Localized new], [Mute new]);
    CHECK_FORMAT("[ab]", @"[%10@]", @"ab");
    CHECK_FORMAT("[  é][ab][(null)][\uFFFDx]", @"[%3s][%.2s][%s][%s]", "é", "abc", NULL, "\xFFx");
    CHECK_FORMAT("果 z  果园", @"%C %-2c %S", 0x679C, 'z', u"果园");
    CHECK_FORMAT("0x0 0xabc000000000", @"%p %p", NULL, (void *)0xABC000000000);
    CHECK_FORMAT("-1 4294967295 10 255", @"%D %U %O %hhu", -1, -1, 8, -1);
    CHECK_FORMAT("nan inf -0.0 2.50", @"%f %f %.1f %.2Lf", -NAN, INFINITY, -0.0, 2.5L);
}

static void positions(void) {
    CHECK_FORMAT("b 1.5 a b", @"%3$@ %2$.1f %1$s %3$@", "a", 1.5, @"b");
    CHECK_FORMAT("[  3.14]", @"[%3$*1$.*2$f]", 6, 2, 3.14159);
    CHECK_FORMAT("second", @"%2$@", @"first", @"second");
    CHECK_FORMAT("$5 and $2.5", @"$%d and $%.1f", 5, 2.5);
    CHECK_FORMAT("[7  ][7]", @"[%*d][%.*d]", -3, 7, -1, 7);
}

static void malformed(void) {
    int untouched = 5;
    CHECK_FORMAT("ab 1", @"a%nb %d", &untouched, 1);
    CHECK_EQ(untouched, 5);
    CHECK_FORMAT("y 1 100", @"%y %d 100%", 1);
    NSMutableString *text = [@"kept" mutableCopy];
    CHECK_RAISES(NSInvalidArgumentException, "position is over 4096", [text appendFormat:@"x%4097$d", 1]);
    CHECK_RAISES(NSInvalidArgumentException, "precision is over",
                 [text appendFormat:@"x%99999999999999999999d", 1]);
    CHECK_RAISES(NSInvalidArgumentException, "precision is over", [text appendFormat:@"x%*d", INT_MIN, 1]);
    CHECK_RAISES(NSInvalidArgumentException, "two types are given for argument 1",
                 [text appendFormat:@"%1$d %1$f", 1]);
    CHECK_RAISES(NSInvalidArgumentException, "two types are given for argument 1",
                 [text appendFormat:@"%1$d %1$@", 1]);
    CHECK_TEXT(text, "kept");
}

static NSString *random_specifier(const char *flags, const char *ending) {
    NSMutableString *format = [@"<%" mutableCopy];
    for (; *flags; flags++)
        if (random_below(4) == 0) [format appendFormat:@"%c", *flags];
    if (random_below(2)) [format appendFormat:@"%lu", 1 + random_below(25)];
    if (random_below(2)) [format appendFormat:@".%lu", random_below(23)];
    [format appendFormat:@"%s>", ending];
    return format;
}

#define CHECK_LIKE_PRINTF(format, value)                                                                     \
    do {                                                                                                     \
        char expected[512];                                                                                  \
        snprintf(expected, sizeof expected, format.UTF8String, value);                                       \
        CHECK_FORMAT(expected, format, value);                                                               \
    } while (0)

static void integers_match_printf(void) {
    const char *narrow[] = {"d", "i", "u", "o", "x", "X", "hd", "hhd", "hx", "hhu"},
               *wide[] = {"ld", "llu", "zx", "jd", "to", "qd"};
    long value = (long)check_random() >> random_below(64);
    NSString *format = random_specifier("-+ #0", narrow[random_below(10)]);
    CHECK_LIKE_PRINTF(format, (int)value);
    format = random_specifier("-+ #0", wide[random_below(6)]);
    if (random_below(50) == 0) value = LONG_MIN;
    CHECK_LIKE_PRINTF(format, value);
}

// Short binary fractions land exactly half way between two decimals, where rounding goes wrong.
static void reals_match_printf(void) {
    const char *letters[] = {"f", "f", "f", "lf", "e", "G", "a"};
    double value = ldexp((double)((long)check_random() >> random_below(64)), (int)random_below(100) - 90);
    if (random_below(2)) value = (double)random_below(1000) / (double)(1 << random_below(8));
    NSString *format = random_specifier("-+ #0", letters[random_below(7)]);
    CHECK_LIKE_PRINTF(format, value);
}

static void log_lines(void) {
    CHECK_DIES("] é 1\n2", NSLog(@"é %d\n", 1); fputs("2", stderr); abort());
    CHECK_DIES("] \uFFFD\n", NSLog(@"%C", 0xD800); abort());
}

int main(void) {
    @autoreleasepool {
        objects_and_text();
        positions();
        malformed();
        log_lines();
        for (int round = 0; round < 20000; round++) {
            integers_match_printf();
            reals_match_printf();
        }
    }
}
