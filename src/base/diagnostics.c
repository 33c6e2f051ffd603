// Writes warnings and fatal errors. A message too long for the buffer is cut, never dropped.
#include "base/diagnostics.h"

#include "base/switches.h"

#include <dlfcn.h>
#include <execinfo.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { DEEPEST_BACKTRACE = 128 };

static __attribute__((format(printf, 1, 0))) void report(const char *format, va_list arguments) {
    char line[2048];
    size_t length = (size_t)snprintf(line, sizeof line, "objc[%d]: ", getpid());
    vsnprintf(line + length, sizeof line - length, format, arguments);
    length = strlen(line);
    line[length] = '\n';
    (void)!write(STDERR_FILENO, line, length + 1);
}

void warn(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(format, arguments);
    va_end(arguments);
}

void fatal(const char *format, ...) {
    // What the program printed before it failed is the first thing its author looks for.
    if (ftrylockfile(stdout) == 0) {
        fflush_unlocked(stdout);
        funlockfile(stdout);
    }
    va_list arguments;
    va_start(arguments, format);
    report(format, arguments);
    va_end(arguments);
    halt();
}

void halt(void) {
    if (!switch_is_on(OBJC_DEBUG_DONT_CRASH)) abort();
    warn("HALTED");
    _exit(1);
}

void warn_backtrace(void) {
    void *frames[DEEPEST_BACKTRACE];
    backtrace_symbols_fd(frames, backtrace(frames, DEEPEST_BACKTRACE), STDERR_FILENO);
}

const char *file_holding(const void *address) {
    Dl_info info;
    return dladdr(address, &info) ? info.dli_fname : NULL;
}
