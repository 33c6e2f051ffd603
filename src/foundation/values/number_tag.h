// The layout of a tagged NSNumber. Its payload is a NumberType in 4 bits under 56 bits of value: a
// signed integer, or the top of a double whose other bits are zero. Neither NaN nor -0 is ever
// tagged, so two tagged numbers of one type are equal only if they are the same pointer.
#pragma once

#import <objc/objc-internal.h>

typedef enum {
    NUMBER_CHAR,
    NUMBER_SHORT,
    NUMBER_INT,
    NUMBER_LONG,
    NUMBER_FLOAT,
    NUMBER_DOUBLE,
    NUMBER_ABOVE_LONG
} NumberType;

enum {
    NUMBER_TYPE_SHIFT = _OBJC_TAG_PAYLOAD_RSHIFT,
    NUMBER_VALUE_SHIFT = NUMBER_TYPE_SHIFT + 4,
    NUMBER_TAG_MASK = (1 << NUMBER_TYPE_SHIFT) - 1,
    NUMBER_HEADER_MASK = (1 << NUMBER_VALUE_SHIFT) - 1,
    NUMBER_TAG = OBJC_TAG_NSNumber << _OBJC_TAG_INDEX_SHIFT | _OBJC_TAG_MASK,
};

static inline bool is_tagged_number(id object) { return ((uintptr_t)object & NUMBER_TAG_MASK) == NUMBER_TAG; }

static inline bool are_tagged_numbers_of_one_type(id first, id second) {
    return is_tagged_number(first) && (((uintptr_t)first ^ (uintptr_t)second) & NUMBER_HEADER_MASK) == 0;
}
