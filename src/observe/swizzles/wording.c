// Putting the report's sentences together, with the program's names kept as text.
#include "base/quote.h"
#include "observe/swizzles/swizzles.h"

#include <stdarg.h>
#include <string.h>
#include <unistd.h>

static _Atomic unsigned fault_count;

static void say_with(FILE *out, const char *format, va_list arguments) {
    for (; *format; format++) {
        if (*format != '%') {
            fputc(*format, out);
        } else if (*++format == 's') {
            quote_plain(out, va_arg(arguments, const char *));
        } else if (*format == 'u') {
            fprintf(out, "%u", va_arg(arguments, unsigned));
        } else {
            const struct method_name *name = va_arg(arguments, const struct method_name *);
            fprintf(out, "%c[", name->sign);
            say(out, "%s %s]", name->cls, name->key);
        }
    }
}

void say(FILE *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say_with(out, format, arguments);
    va_end(arguments);
}

void remark(FILE *out, enum remark kind, const char *format, ...) {
    static const struct {
        char label[8];
        enum style style;
    } kinds[] = {
        [FAULT] = {"fault:", STYLE_FAULT}, [NOTE] = {"note:", STYLE_STRONG}, [CURE] = {"cure:", STYLE_CURE}};
    if (kind == FAULT) {
        fault_count++;
        report_fault();
    }
    fprintf(out, "   %s%s%s ", report_style(kinds[kind].style), kinds[kind].label, report_style(STYLE_PLAIN));
    va_list arguments;
    va_start(arguments, format);
    say_with(out, format, arguments);
    va_end(arguments);
    fputc('\n', out);
}

void say_process(FILE *out) {
    if (!report_is_from_first_process()) fprintf(out, "(process %d) ", getpid());
}

unsigned faults_said(void) { return fault_count; }
