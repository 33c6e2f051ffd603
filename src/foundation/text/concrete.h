// The seam between string objects and Text: reading any string as a Text, and making the concrete
// strings that hold one.
//
//   NSTaggedPointerString  short ASCII, in the pointer itself
//   __NSCFString           immutable, with its units behind it in one allocation; or mutable
//   __NSCFConstantString   a literal, laid out by the compiler
#pragma once

#import "foundation/support/raise.h"
#import "foundation/text/buffer.h"
#import <Foundation/NSException.h>

// Where a tagged string is unpacked.
typedef struct {
    char units[16];
} TextScratch;

// The text of any string; nil reads as empty. It is valid while the string is alive and unchanged
// and `scratch` is in scope. A string of a user's class is copied into the autorelease pool.
Text string_text(NSString *string, TextScratch *scratch);
#define TEXT_OF(string) string_text(string, &(TextScratch){{0}})

// The same for a part of `self`, copying no more than that. Raises unless the range fits.
Text string_text_in_range(NSString *self, SEL _cmd, NSRange range, TextScratch *scratch);
#define TEXT_IN_RANGE(range) string_text_in_range(self, _cmd, range, &(TextScratch){{0}})

// Finds a range in a text, whose first unit has the index `origin` in its string.
typedef NSRange (^TextFinder)(Text text, NSUInteger origin);

// What `find` finds within `bounds`, in the string's indexes, for a finder that works outwards from `focus`.
// A string of a user's class is read in growing windows, until the result lies clear of their edges.
NSRange string_find_near(NSString *self, SEL _cmd, NSRange bounds, NSRange focus,
                         NS_NOESCAPE TextFinder find);

// For a string of the classes above: a number that changes whenever the string does.
NSUInteger string_version(NSString *string);

// Whether the string is of one of the classes above.
bool string_is_concrete(id string);

// Whether it is, and can never change.
bool string_is_immutable(id string);

NSString *string_create(Text text) NS_RETURNS_RETAINED;
NSString *string_create_joined(Text first, Text second) NS_RETURNS_RETAINED;
// The caller fills in *units before the string is used.
NSString *string_create_wide(NSUInteger length, unichar **units) NS_RETURNS_RETAINED;
NSMutableString *mutable_string_create(Text text) NS_RETURNS_RETAINED;

static inline NSString *string_with_text(Text text) { return [string_create(text) autorelease]; }
static inline NSString *string_with_buffer(const TextBuffer *buffer) {
    return string_with_text(buffer_text(buffer));
}

// `part` must lie within the text of `string`.
NSString *string_with_part(NSString *string, Text part);

// `text` with the buffer's contents in place of `range`. The buffer is used up.
static inline NSString *string_with_range_replaced(Text text, NSRange range, TextBuffer *buffer) {
    if (range.location > 0) buffer_replace(buffer, NSMakeRange(0, 0), text_between(text, 0, range.location));
    return [string_create_joined(buffer_text(buffer), text_from(text, NSMaxRange(range))) autorelease];
}

// nil if the text does not fit in a pointer.
NSString *tagged_string_create(Text ascii);
Text tagged_string_text(NSString *string, TextScratch *scratch);

static inline void require_argument(id self, SEL _cmd, id argument) {
    if (!argument) raise_for_method(NSInvalidArgumentException, self, _cmd, "nil argument");
}

static inline void require_string_range(id self, SEL _cmd, NSRange range, NSUInteger length) {
    if (!range_fits(range, length))
        raise_for_method_unstarred(NSRangeException, self, _cmd,
                                   "Range {%lu, %lu} out of bounds; string length %lu", range.location,
                                   range.length, length);
}

_Noreturn static inline void raise_for_string_index(id self, SEL _cmd, NSUInteger index, NSUInteger length) {
    raise_for_method(NSRangeException, self, _cmd, "Index %lu out of bounds; string length %lu", index,
                     length);
}

static inline void require_no_locale(id self, SEL _cmd, id locale) {
    if (locale) raise_for_method(NSInvalidArgumentException, self, _cmd, "locales are not supported");
}
