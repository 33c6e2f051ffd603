// NSLog. A message goes to stderr in a single fwrite, so lines from different threads never mix.
#import "foundation/support/memory.h"
#import "foundation/text/encoding.h"
#import "foundation/text/format.h"
#include <errno.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

static void append_formatted(TextBuffer *line, NSString *format, ...) NS_FORMAT_FUNCTION(2, 3);
static void append_formatted(TextBuffer *line, NSString *format, ...) {
    BUFFER_APPEND_VARIADIC_FORMAT(line, format);
}

static void append_prefix(TextBuffer *line) {
    struct timespec now;
    struct tm local;
    clock_gettime(CLOCK_REALTIME, &now);
    localtime_r(&now.tv_sec, &local);
    append_formatted(line, @"%04d-%02d-%02d %02d:%02d:%02d.%03ld %s[%d:%d] ", local.tm_year + 1900,
                     local.tm_mon + 1, local.tm_mday, local.tm_hour, local.tm_min, local.tm_sec,
                     now.tv_nsec / 1000000, program_invocation_short_name, getpid(), gettid());
}

void NSLogv(NSString *format, va_list arguments) {
    if (!format) return;
    int caller_errno = errno;
    SCOPED_BUFFER(line);
    append_prefix(&line);
    @autoreleasepool {
        buffer_append_format(&line, format, arguments);
    }
    if (text_at(buffer_text(&line), line.length - 1) != '\n') buffer_append_unit(&line, '\n');
    size_t capacity = text_encoded_size_limit(buffer_text(&line), NSUTF8StringEncoding);
    SCOPED char *bytes = checked_malloc(capacity);
    Converted encoded = text_encode(buffer_text(&line), NSUTF8StringEncoding,
                                    NSStringEncodingConversionAllowLossy, bytes, capacity);
    fwrite(bytes, 1, encoded.size, stderr);
    errno = caller_errno;
}

void NSLog(NSString *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    NSLogv(format, arguments);
    va_end(arguments);
}
