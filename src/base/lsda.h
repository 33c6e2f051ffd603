// Reads the tables that compilers write for exceptions: a function's personality and its language-specific
// data area (LSDA), which maps each call to a landing pad and a chain of actions.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <unwind.h>

struct call_site {
    uintptr_t landing_pad;      // 0 if the call has none
    const uint8_t *next_action; // NULL if there are no more
    const uint8_t *types_end;   // the type table is indexed backwards from here
    uint8_t type_encoding;
};

// Describes the call that the frame is making.
struct call_site call_site_of(struct _Unwind_Context *frame);

// Gives the next action's filter: above 0 for a catch clause, 0 for a clean-up, below for a C++ exception
// specification. Returns false after the last.
bool call_site_next_action(struct call_site *site, intptr_t *filter);

// What the catch clause with this filter names: its meaning is the language's. NULL catches everything.
const void *call_site_catch_type(const struct call_site *site, intptr_t filter);

// The address of the frame's personality routine, or 0.
uintptr_t personality_of(struct _Unwind_Context *frame);
