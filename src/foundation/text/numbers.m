// The readers of numbers.h, and NSString's numeric values.
#import "foundation/text/numbers.h"

#import "foundation/support/memory.h"
#import "foundation/text/character_table.h"
#import "foundation/text/concrete.h"

// glibc answers this with a static object, so it neither allocates nor fails.
locale_t c_locale(void) { return newlocale(LC_ALL_MASK, "C", NULL); }

static inline bool is_digit_in(unsigned base, unichar unit) {
    return base == 10 ? is_ascii_digit(unit) : hex_digit_value(unit) >= 0;
}

static inline NSUInteger skip_sign(Text text, NSUInteger index) {
    return index + (text_peek(text, index) == '+' || text_peek(text, index) == '-');
}

static inline NSUInteger skip_digits(Text text, unsigned base, NSUInteger index) {
    while (is_digit_in(base, text_peek(text, index))) index++;
    return index;
}

NSUInteger text_read_digits(Text text, unsigned base, unsigned long long *value) {
    unsigned long long total = 0;
    NSUInteger index = 0;
    for (; is_digit_in(base, text_peek(text, index)); index++)
        if (__builtin_mul_overflow(total, base, &total) ||
            __builtin_add_overflow(total, hex_digit_value(text_at(text, index)), &total))
            total = ULLONG_MAX;
    *value = total;
    return index;
}

NSUInteger text_read_integer(Text text, long long *value) {
    NSUInteger start = skip_sign(text, 0);
    unsigned long long magnitude;
    NSUInteger digits = text_read_digits(text_from(text, start), 10, &magnitude);
    bool negative = text_peek(text, 0) == '-';
    if (magnitude > LLONG_MAX)
        *value = negative ? LLONG_MIN : LLONG_MAX;
    else
        *value = negative ? -(long long)magnitude : (long long)magnitude;
    return digits ? start + digits : 0;
}

// Finds the end of "digits.digits[exponent]" from `start`, and converts all that comes before it.
static NSUInteger read_real(Text text, NSUInteger start, unsigned base, char exponent_letter, double *value) {
    NSUInteger end = skip_digits(text, base, start);
    bool has_point = text_peek(text, end) == '.';
    if (has_point) end = skip_digits(text, base, end + 1);
    if (end == start + has_point) return 0;
    if (ascii_lower(text_peek(text, end)) == (uint32_t)exponent_letter) {
        NSUInteger exponent = skip_sign(text, end + 1);
        if (is_ascii_digit(text_peek(text, exponent))) end = skip_digits(text, 10, exponent);
    }
    SCOPED_BUFFER(terminated);
    buffer_append(&terminated, text_between(text, 0, end));
    buffer_append_unit(&terminated, '\0');
    *value = strtod_l(terminated.units, NULL, c_locale());
    return end;
}

NSUInteger text_read_double(Text text, double *value) {
    return read_real(text, skip_sign(text, 0), 10, 'e', value);
}

NSUInteger text_read_hex_double(Text text, double *value) {
    NSUInteger start = skip_sign(text, 0);
    return text_has_hex_prefix(text, start) ? read_real(text, start + 2, 16, 'p', value) : 0;
}

static inline Text without_leading_space(Text text) {
    return text_from(text, text_span(text, &WHITESPACE_AND_NEWLINE_TABLE, true));
}

static long long integer_value(NSString *string) {
    long long value;
    text_read_integer(without_leading_space(TEXT_OF(string)), &value);
    return value;
}

@implementation NSString (NSStringNumbers)

- (double)doubleValue {
    double value = 0;
    text_read_double(without_leading_space(TEXT_OF(self)), &value);
    return value;
}

- (float)floatValue {
    return (float)self.doubleValue;
}

- (int)intValue {
    return saturate_to_int(integer_value(self));
}

- (NSInteger)integerValue {
    return integer_value(self);
}

- (long long)longLongValue {
    return integer_value(self);
}

- (BOOL)boolValue {
    uint32_t first = ascii_lower(text_peek(without_leading_space(TEXT_OF(self)), 0));
    return first == 'y' || first == 't' || integer_value(self) != 0;
}

@end
