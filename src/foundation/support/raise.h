// Raises exceptions whose reasons read as Apple's do.
#pragma once

#import <Foundation/NSRange.h>

// Raises `name` with the reason "*** -[Class selector]: text", or "*** +[...]" when `self` is a
// class. The format is printf's.
_Noreturn void raise_for_method(NSString *name, id self, SEL _cmd, const char *format, ...)
    __attribute__((format(printf, 4, 5), cold));

// The same without the stars, for the reasons that Apple's CoreFoundation words.
_Noreturn void raise_for_method_unstarred(NSString *name, id self, SEL _cmd, const char *format, ...)
    __attribute__((format(printf, 4, 5), cold));

// For a primitive method of a class cluster that a subclass has not supplied.
_Noreturn void raise_for_missing_primitive(id self, SEL _cmd) __attribute__((cold));

// Whether `range` lies within [0, length], without overflowing.
static inline bool range_fits(NSRange range, NSUInteger length) {
    return range.location <= length && range.length <= length - range.location;
}
