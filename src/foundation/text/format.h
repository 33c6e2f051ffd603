// Format strings: printf's conversions, with %@, %C, %S and positional arguments.
#pragma once

#import "foundation/text/buffer.h"

// Raises NSInvalidArgumentException for a format beyond the limits in specifier.h.
void buffer_append_format(TextBuffer *buffer, NSString *format, va_list arguments);

// For use in a variadic function whose last named parameter is `format`.
#define BUFFER_APPEND_VARIADIC_FORMAT(buffer, format)                                                        \
    do {                                                                                                     \
        va_list arguments;                                                                                   \
        va_start(arguments, format);                                                                         \
        buffer_append_format(buffer, format, arguments);                                                     \
        va_end(arguments);                                                                                   \
    } while (0)
