// What the personality routines of both GNU ABIs do with a frame: choose where an exception lands in it, and
// send it there. On both, a catch clause names its class with a string.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <unwind.h>

// "GNUCOBJC", which marks the exceptions that a GNU runtime throws.
#define GNU_EXCEPTION_CLASS UINT64_C(0x474e55434f424a43)

struct landing {
    uintptr_t address; // 0 if the frame has nothing to do
    intptr_t clause;   // above 0 if it catches the exception; 0 if it only cleans up
};

// `class_name` is NULL in a clause that names no type.
typedef bool clause_test(const char *class_name, void *context);

// The first clause that passes the test, or else the frame's clean-up. A null test passes none.
struct landing landing_find(struct _Unwind_Context *frame, clause_test *catches, void *context);

// Makes the frame resume at the landing, which is given `value`. The personality must return the result.
_Unwind_Reason_Code landing_enter(struct _Unwind_Context *frame, struct landing landing, const void *value);
