// Assertions for test programs, in C, C++ and Objective-C, under clang and GCC. The first failure ends
// the program with its file and line. Each argument is evaluated once.
#pragma once

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define CHECK(...) ((__VA_ARGS__) ? (void)0 : check_fail(__FILE__, __LINE__, "%s", #__VA_ARGS__))

// For integers and pointers, objects included.
#define CHECK_EQ(actual, ...)                                                                                \
    check_equal(__FILE__, __LINE__, #actual, (intptr_t)(actual), (intptr_t)(__VA_ARGS__))

// For C strings; either may be NULL.
#define CHECK_STR(actual, ...) check_string(__FILE__, __LINE__, #actual, (actual), (__VA_ARGS__))

// Runs the statement in a forked child, which must end abnormally with `text` on its stderr.
#define CHECK_DIES(text, ...)                                                                                \
    do {                                                                                                     \
        struct check_child check_child_ = check_fork(__FILE__, __LINE__);                                    \
        if (check_child_.pid == 0) {                                                                         \
            __VA_ARGS__;                                                                                     \
            _exit(0);                                                                                        \
        }                                                                                                    \
        check_died(__FILE__, __LINE__, check_child_, text);                                                  \
    } while (0)

__attribute__((noreturn, format(printf, 3, 4))) static inline void check_fail(const char *file, int line,
                                                                              const char *format, ...) {
    fflush(stdout);
    fprintf(stderr, "%s:%d: check failed: ", file, line);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    _exit(1);
}

static inline void check_equal(const char *file, int line, const char *source, long actual, long expected) {
    if (actual != expected)
        check_fail(file, line, "%s is %ld (%#lx), not %ld (%#lx)", source, actual, actual, expected,
                   expected);
}

static inline void check_string(const char *file, int line, const char *source, const char *actual,
                                const char *expected) {
    if (actual && expected ? strcmp(actual, expected) != 0 : actual != expected)
        check_fail(file, line, "%s is \"%s\", not \"%s\"", source, actual ? actual : "(null)",
                   expected ? expected : "(null)");
}

struct check_child {
    pid_t pid;
    FILE *errors;
};

static inline struct check_child check_fork(const char *file, int line) {
    fflush(NULL);
    struct check_child child = {-1, tmpfile()};
    if (child.errors) child.pid = fork();
    if (child.pid < 0) check_fail(file, line, "cannot start a child");
    if (child.pid == 0) dup2(fileno(child.errors), STDERR_FILENO);
    return child;
}

static inline void check_died(const char *file, int line, struct check_child child, const char *text) {
    int status = 0;
    waitpid(child.pid, &status, 0);
    char errors[8192];
    rewind(child.errors);
    errors[fread(errors, 1, sizeof errors - 1, child.errors)] = '\0';
    fclose(child.errors);
    if (status == 0) check_fail(file, line, "the statement did not die; its stderr:\n%s", errors);
    if (!strstr(errors, text)) check_fail(file, line, "died without \"%s\"; its stderr:\n%s", text, errors);
}

// SplitMix64.
static inline uint64_t check_random_from(uint64_t *state) {
    uint64_t bits = *state += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

// Every thread sees the same sequence on every run; CHECK_SEED=N picks another.
static inline uint64_t check_random(void) {
    static __thread uint64_t state;
    if (state == 0) {
        const char *seed = getenv("CHECK_SEED");
        state = seed ? strtoull(seed, NULL, 0) : 1;
    }
    return check_random_from(&state);
}
