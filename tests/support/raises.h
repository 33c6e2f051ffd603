// An assertion about exceptions, for tests that use Foundation.
#pragma once

#include "check.h"
#import <Foundation/Foundation.h>

// The statement must raise an exception with this name, and with `text` in its reason.
#define CHECK_EXCEPTION(exception_name, text, ...)                                                           \
    do {                                                                                                     \
        NSException *raised_ = nil;                                                                          \
        @try {                                                                                               \
            __VA_ARGS__;                                                                                     \
        } @catch (NSException * exception_) {                                                                \
            raised_ = exception_;                                                                            \
        }                                                                                                    \
        check_exception(__FILE__, __LINE__, raised_, exception_name, text);                                  \
    } while (0)

static inline void check_exception(const char *file, int line, NSException *raised, NSString *name,
                                   const char *text) {
    if (!raised) check_fail(file, line, "nothing was raised");
    if (![raised.name isEqual:name] || !strstr(raised.reason.UTF8String, text))
        check_fail(file, line, "raised %s: %s", raised.name.UTF8String, raised.reason.UTF8String);
}
