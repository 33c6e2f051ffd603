// Messages on stderr, behind Apple's "objc[pid]: " prefix. Each is one write and allocates nothing, so it
// can be made under any lock and when memory has run out.
#pragma once

void warn(const char *format, ...) __attribute__((format(printf, 1, 2), cold));
_Noreturn void fatal(const char *format, ...) __attribute__((format(printf, 1, 2), cold));

// The file of the executable or library that holds `address`, or NULL. Takes the dynamic loader's lock.
const char *file_holding(const void *address);
