// Text: a borrowed run of UTF-16 code units, on which all string algorithms work.
//
// A narrow text stores one byte a unit and holds only ASCII, so it is also UTF-8. A wide one stores
// two and may hold anything, ASCII alone or unpaired surrogates included. Equality and hashing do
// not depend on the width.
#pragma once

#import <Foundation/NSString.h>
#include <string.h>

typedef struct {
    const void *units;
    NSUInteger length : 63;
    NSUInteger wide : 1;
} Text;

enum { ASCII_LIMIT = 0x80, BMP_LIMIT = 0x10000, UNICODE_LIMIT = 0x110000, REPLACEMENT_CHARACTER = 0xFFFD };

static inline Text text_narrow(const char *ascii, NSUInteger length) { return (Text){ascii, length, false}; }
static inline Text text_wide(const unichar *units, NSUInteger length) { return (Text){units, length, true}; }
static inline Text text_ascii(const char *ascii) { return text_narrow(ascii, strlen(ascii)); }
static inline size_t text_size(Text text) { return (size_t)text.length << text.wide; }
static inline NSRange text_range(Text text) { return NSMakeRange(0, text.length); }

static inline unichar text_at(Text text, NSUInteger index) {
    return text.wide ? ((const unichar *)text.units)[index] : ((const uint8_t *)text.units)[index];
}

// The unit at `index`, or 0 past the end.
static inline unichar text_peek(Text text, NSUInteger index) {
    return index < text.length ? text_at(text, index) : 0;
}

static inline Text text_between(Text text, NSUInteger start, NSUInteger end) {
    return (Text){(const char *)text.units + (start << text.wide), end - start, text.wide};
}
static inline Text text_from(Text text, NSUInteger start) { return text_between(text, start, text.length); }
static inline Text text_slice(Text text, NSRange range) {
    return text_between(text, range.location, NSMaxRange(range));
}

static inline bool is_high_surrogate(uint32_t unit) { return unit >> 10 == 0xD800 >> 10; }
static inline bool is_low_surrogate(uint32_t unit) { return unit >> 10 == 0xDC00 >> 10; }
static inline bool is_surrogate(uint32_t unit) { return unit >> 11 == 0xD800 >> 11; }
static inline uint32_t join_surrogates(uint32_t high, uint32_t low) {
    return BMP_LIMIT + ((high & 0x3FF) << 10 | (low & 0x3FF));
}

static inline unichar high_surrogate_of(uint32_t code_point) {
    return (unichar)(0xD800 + ((code_point - BMP_LIMIT) >> 10));
}
static inline unichar last_unit_of(uint32_t code_point) {
    return (unichar)(code_point < BMP_LIMIT ? code_point : 0xDC00 + (code_point & 0x3FF));
}

static inline bool is_ascii_digit(uint32_t unit) { return unit - '0' < 10; }
static inline uint32_t ascii_lower(uint32_t unit) { return unit - 'A' < 26 ? unit + ('a' - 'A') : unit; }
static inline uint32_t ascii_upper(uint32_t unit) { return unit - 'a' < 26 ? unit - ('a' - 'A') : unit; }

// A hexadecimal digit's value, or -1.
static inline int hex_digit_value(uint32_t unit) {
    if (is_ascii_digit(unit)) return (int)unit - '0';
    return ascii_lower(unit) - 'a' < 6 ? (int)ascii_lower(unit) - 'a' + 10 : -1;
}

// The byte that the two hexadecimal digits at `index` spell, or -1.
static inline int text_hex_byte(Text text, NSUInteger index) {
    int high = hex_digit_value(text_peek(text, index)), low = hex_digit_value(text_peek(text, index + 1));
    return high < 0 || low < 0 ? -1 : high << 4 | low;
}

// Whether `index` lies between the halves of a surrogate pair.
static inline bool text_splits_pair(Text text, NSUInteger index) {
    return index > 0 && is_low_surrogate(text_peek(text, index)) &&
           is_high_surrogate(text_at(text, index - 1));
}

// Reads the code point at *index and steps over it. An unpaired surrogate stands for itself.
static inline uint32_t text_next(Text text, NSUInteger *index) {
    uint32_t unit = text_at(text, (*index)++);
    if (is_high_surrogate(unit) && is_low_surrogate(text_peek(text, *index)))
        return join_surrogates(unit, text_at(text, (*index)++));
    return unit;
}

// Reads the code point that ends at *index and steps back over it.
static inline uint32_t text_previous(Text text, NSUInteger *index) {
    uint32_t unit = text_at(text, --*index);
    if (is_low_surrogate(unit) && *index > 0 && is_high_surrogate(text_at(text, *index - 1)))
        return join_surrogates(text_at(text, --*index), unit);
    return unit;
}

bool bytes_are_ascii(const char *bytes, size_t length);
bool wide_text_is_ascii(Text text);
static inline bool text_is_ascii(Text text) { return !text.wide || wide_text_is_ascii(text); }

// Stores the units at the given width; a text stored narrow must be ASCII.
void text_convert(Text text, void *destination, bool wide);
static inline void text_store(Text text, void *destination, bool wide) {
    if (text.wide == wide)
        memcpy(destination, text.units, text_size(text));
    else
        text_convert(text, destination, wide);
}

// How many leading units the two share.
NSUInteger text_common_prefix(Text first, Text second);

static inline bool text_equal(Text first, Text second) {
    if (first.length != second.length) return false;
    if (first.wide == second.wide) return memcmp(first.units, second.units, text_size(first)) == 0;
    return text_common_prefix(first, second) == first.length;
}

// Never 0, so that 0 can mean "not computed".
uint32_t text_hash(Text text);
