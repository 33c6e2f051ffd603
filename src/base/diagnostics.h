// Messages on stderr, behind Apple's "objc[pid]: " prefix. Each is one write and allocates nothing, so it
// can be made under any lock and when memory has run out.
#pragma once

void warn(const char *format, ...) __attribute__((format(printf, 1, 2), cold));
_Noreturn void fatal(const char *format, ...) __attribute__((format(printf, 1, 2), cold));

// Ends the program as fatal() does, after the cause has been given.
_Noreturn void halt(void) __attribute__((cold));

// Writes the calling thread's frames. Takes the dynamic loader's lock.
void warn_backtrace(void) __attribute__((cold));

// Defines an empty function for a message to name, so that a debugger can stop where a fault is found.
#define BREAKPOINT(name)                                                                                     \
    __attribute__((noinline, cold, visibility("default"))) void name(void);                                  \
    void name(void) { __asm__ volatile(""); }

// The file of the executable or library that holds `address`, or NULL. Takes the dynamic loader's lock.
const char *file_holding(const void *address);
