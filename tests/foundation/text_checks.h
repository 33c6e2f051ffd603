// Assertions on strings, ranges and exceptions, for the tests of Foundation's text classes.
#pragma once

#import <Foundation/Foundation.h>

#include "check.h"

#define CHECK_TEXT(string, expected) CHECK_STR([string UTF8String], expected)
#define CHECK_RANGE(range, start, count)                                                                     \
    CHECK_TEXT(NSStringFromRange(range), NSStringFromRange(NSMakeRange(start, count)).UTF8String)
#define CHECK_JOINED(strings, expected) CHECK_TEXT([strings componentsJoinedByString:@"|"], expected)

// The statement must raise `exception_name` with `words` in the reason.
#define CHECK_RAISES(exception_name, words, ...)                                                             \
    do {                                                                                                     \
        NSException *caught = nil;                                                                           \
        @try {                                                                                               \
            (void)(__VA_ARGS__);                                                                             \
        } @catch (NSException * exception) {                                                                 \
            caught = exception;                                                                              \
        }                                                                                                    \
        CHECK_TEXT(caught.name, exception_name.UTF8String);                                                  \
        if (!strstr(caught.reason.UTF8String, words)) CHECK_TEXT(caught.reason, words);                      \
    } while (0)

static inline NSRange whole(NSString *string) { return NSMakeRange(0, string.length); }
static inline NSUInteger random_below(NSUInteger limit) { return check_random() % limit; }

static inline NSString *repeated(NSString *piece, NSUInteger count) {
    return [@"" stringByPaddingToLength:piece.length * count withString:piece startingAtIndex:0];
}

// A nil that the compiler cannot warn about.
static inline id nothing(void) { return nil; }
