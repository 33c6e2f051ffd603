// Writes one argument of a format. Integers and everyday %f values are converted here; the other
// floating-point forms go to snprintf, in the C locale whatever the program has chosen.
#import "foundation/support/memory.h"
#import "foundation/text/concrete.h"
#import "foundation/text/encoding.h"
#import "foundation/text/numbers.h"
#import "foundation/text/specifier.h"
#import <objc/runtime.h>
#include <float.h>
#include <math.h>
#include <stdio.h>

enum { MAX_DIGITS = 48, DEFAULT_PRECISION = 6, MAX_EXACT_PRECISION = 19 };

@protocol LocalizedDescription
- (NSString *)descriptionWithLocale:(id)locale;
@end

// Lays out [spaces][prefix][zeros][body][spaces] to the specifier's width.
static inline void append_field(TextBuffer *buffer, const Specifier *specifier, Text prefix, NSUInteger zeros,
                                Text body, bool zero_padded) {
    NSUInteger length = prefix.length + zeros + body.length;
    NSUInteger padding = (NSUInteger)specifier->width > length ? (NSUInteger)specifier->width - length : 0;
    if (!specifier->left_aligned && zero_padded) zeros += padding;
    if (!specifier->left_aligned && !zero_padded) buffer_append_repeated(buffer, ' ', padding);
    if (prefix.length > 0) buffer_append(buffer, prefix);
    buffer_append_repeated(buffer, '0', zeros);
    buffer_append(buffer, body);
    if (specifier->left_aligned) buffer_append_repeated(buffer, ' ', padding);
}

static void append_text(TextBuffer *buffer, const Specifier *specifier, Text text) {
    append_field(buffer, specifier, text_ascii(""), 0, text, specifier->zero_padded);
}

static inline Text sign_prefix(const Specifier *specifier, bool negative) {
    return negative ? text_ascii("-") : text_narrow(&specifier->positive_sign, specifier->positive_sign != 0);
}

// Writes backwards from `end`, and returns the first digit. Zero has no digits.
static inline char *write_digits(char *end, uint64_t value, unsigned base, const char *digits) {
    for (; value > 0; value /= base) *--end = digits[value % base];
    return end;
}

static inline char *write_decimal(char *end, uint64_t value) {
    return write_digits(end, value, 10, "0123456789");
}

static void append_integer(TextBuffer *buffer, const Specifier *specifier, long argument) {
    unsigned unused_bits = specifier->letter == 'p' ? 0 : 64U - specifier->integer_bits;
    uint64_t shifted = (uint64_t)argument << unused_bits, value = shifted >> unused_bits;
    char storage[MAX_DIGITS], *end = storage + sizeof storage, *digits;
    Text prefix = text_ascii("");
    switch (specifier->letter) {
    case 'u':
    case 'U': digits = write_decimal(end, value); break;
    case 'o':
    case 'O':
        digits = write_digits(end, value, 8, "01234567");
        if (specifier->alternate) *--digits = '0';
        break;
    case 'x':
    case 'p':
        digits = write_digits(end, value, 16, LOWER_HEX_DIGITS);
        if (specifier->letter == 'p' || (specifier->alternate && value)) prefix = text_ascii("0x");
        break;
    case 'X':
        digits = write_digits(end, value, 16, UPPER_HEX_DIGITS);
        if (specifier->alternate && value) prefix = text_ascii("0X");
        break;
    default: {
        int64_t signed_value = (int64_t)shifted >> unused_bits;
        digits = write_decimal(end, signed_value < 0 ? 0 - (uint64_t)signed_value : value);
        prefix = sign_prefix(specifier, signed_value < 0);
    }
    }
    bool has_precision = specifier->precision != NO_PRECISION;
    long count = end - digits, zeros = MAX((has_precision ? specifier->precision : 1) - count, 0);
    append_field(buffer, specifier, prefix, (NSUInteger)zeros, text_narrow(digits, (NSUInteger)count),
                 specifier->zero_padded && !has_precision);
}

// Rounds |value| * 10^precision to an integer exactly, ties to even, if that fits in 64 bits.
static bool scale_exactly(double value, int precision, uint64_t *scaled) {
    if (!isfinite(value) || precision > MAX_EXACT_PRECISION) return false;
    int exponent;
    __uint128_t product = (uint64_t)(frexp(fabs(value), &exponent) * (double)(1ULL << DBL_MANT_DIG));
    int shift = DBL_MANT_DIG - exponent;
    if (shift <= 0 || shift >= 128) return false;
    while (precision-- > 0) product *= 10;
    __uint128_t whole = product >> shift, rest = product - (whole << shift),
                half = (__uint128_t)1 << (shift - 1);
    whole += rest > half || (rest == half && (whole & 1));
    *scaled = (uint64_t)whole;
    return whole <= UINT64_MAX;
}

static bool append_fixed_point(TextBuffer *buffer, const Specifier *specifier, double value) {
    int precision = specifier->precision == NO_PRECISION ? DEFAULT_PRECISION : specifier->precision;
    uint64_t scaled;
    if (!scale_exactly(value, precision, &scaled)) return false;
    char storage[MAX_DIGITS], *end = storage + sizeof storage, *digits = end;
    for (int i = 0; i < precision; i++, scaled /= 10) *--digits = (char)('0' + scaled % 10);
    if (precision > 0 || specifier->alternate) *--digits = '.';
    digits = write_decimal(digits, scaled);
    append_field(buffer, specifier, sign_prefix(specifier, signbit(value)), scaled == 0,
                 text_narrow(digits, (NSUInteger)(end - digits)), specifier->zero_padded);
    return true;
}

static size_t print_real(char *output, size_t capacity, const Specifier *specifier,
                         const Argument *argument) {
    bool is_long = specifier->type == ARGUMENT_LONG_DOUBLE;
    bool is_nan = is_long ? isnan(argument->long_real) : isnan(argument->real);
    char format[sizeof "%-0#+*.*Lf"], *end = format;
    *end++ = '%';
    if (specifier->left_aligned) *end++ = '-';
    if (specifier->zero_padded) *end++ = '0';
    if (specifier->alternate) *end++ = '#';
    if (specifier->positive_sign && !is_nan) *end++ = specifier->positive_sign; // a Mac signs no NaN
    end = stpcpy(end, is_long && !is_nan ? "*.*L" : "*.*");
    *end++ = (char)specifier->letter;
    *end = '\0';
    locale_t previous = uselocale(c_locale());
    int width = specifier->width, precision = specifier->precision;
    int size = is_long && !is_nan
                   ? snprintf(output, capacity, format, width, precision, argument->long_real)
                   : snprintf(output, capacity, format, width, precision, is_nan ? NAN : argument->real);
    uselocale(previous);
    if (size < 0) memory_exhausted((size_t)precision);
    return (size_t)size;
}

static void append_real(TextBuffer *buffer, const Specifier *specifier, const Argument *argument) {
    if (specifier->letter == 'f' && specifier->type == ARGUMENT_DOUBLE &&
        append_fixed_point(buffer, specifier, argument->real))
        return;
    char usual[MAX_DIGITS];
    size_t size = print_real(usual, sizeof usual, specifier, argument);
    if (size < sizeof usual) return buffer_append(buffer, text_narrow(usual, size));
    SCOPED char *large = checked_malloc(size + 1);
    buffer_append(buffer, text_narrow(large, print_real(large, size + 1, specifier, argument)));
}

static inline size_t length_limit(const Specifier *specifier) {
    return specifier->precision == NO_PRECISION ? PTRDIFF_MAX : (size_t)specifier->precision;
}

static void append_c_string(TextBuffer *buffer, const Specifier *specifier, const char *bytes) {
    if (!bytes) bytes = "(null)";
    size_t length = strnlen(bytes, length_limit(specifier));
    if (specifier->width == 0) return buffer_append_utf8(buffer, bytes, length);
    SCOPED_BUFFER(decoded);
    buffer_append_utf8(&decoded, bytes, length);
    append_text(buffer, specifier, buffer_text(&decoded));
}

static void append_unit_string(TextBuffer *buffer, const Specifier *specifier, const unichar *units) {
    if (!units) return append_c_string(buffer, specifier, NULL);
    size_t length = 0;
    while (length < length_limit(specifier) && units[length]) length++;
    append_text(buffer, specifier, text_wide(units, length));
}

// As on a Mac, an object takes no width, and -descriptionWithLocale: is preferred where it exists.
static void append_object(TextBuffer *buffer, id object) {
    NSString *description = object;
    if (!string_is_concrete(object))
        description = class_respondsToSelector(object_getClass(object), @selector(descriptionWithLocale:))
                          ? [object descriptionWithLocale:nil]
                          : [object description];
    buffer_append(buffer, description ? TEXT_OF(description) : text_ascii("(null)"));
}

void buffer_append_argument(TextBuffer *buffer, const Specifier *specifier, const Argument *argument) {
    switch (specifier->letter) {
    case '@': return append_object(buffer, argument->pointer);
    case 's': return append_c_string(buffer, specifier, argument->pointer);
    case 'S': return append_unit_string(buffer, specifier, argument->pointer);
    case 'c': return append_text(buffer, specifier, text_wide(&(unichar){(uint8_t)argument->integer}, 1));
    case 'C': return append_text(buffer, specifier, text_wide(&(unichar){(unichar)argument->integer}, 1));
    case 'n': // never writes through its argument
    case 0: return;
    default: break;
    }
    switch (specifier->type) {
    case ARGUMENT_INT:
    case ARGUMENT_LONG: return append_integer(buffer, specifier, argument->integer);
    case ARGUMENT_DOUBLE:
    case ARGUMENT_LONG_DOUBLE: return append_real(buffer, specifier, argument);
    case ARGUMENT_NONE: return buffer_append_unit(buffer, specifier->letter); // "%%", or an unknown letter
    }
}
