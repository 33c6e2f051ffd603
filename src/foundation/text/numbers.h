// Reading numbers from the start of a Text, for NSString's -intValue family and for NSScanner.
// Each function returns how many units it read, or 0 if no number starts there.
#pragma once

#import "foundation/text/text.h"
#include <locale.h>

// Numbers are read and written with a full stop, whatever setlocale has been told.
locale_t c_locale(void);

// Digits alone, saturating at ULLONG_MAX. The base is 10 or 16.
NSUInteger text_read_digits(Text text, unsigned base, unsigned long long *value);

// An optional sign and decimal digits, saturating at the ends of the type.
NSUInteger text_read_integer(Text text, long long *value);

// A decimal fraction with an optional exponent; never "inf", "nan" or hexadecimal.
NSUInteger text_read_double(Text text, double *value);

static inline bool text_has_hex_prefix(Text text, NSUInteger index) {
    return text_peek(text, index) == '0' && ascii_lower(text_peek(text, index + 1)) == 'x';
}

// C's hexadecimal form, "0x1.8p3".
NSUInteger text_read_hex_double(Text text, double *value);

static inline int saturate_to_int(long long value) { return (int)MAX(MIN(value, INT_MAX), INT_MIN); }
