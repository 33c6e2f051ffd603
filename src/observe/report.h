// The tools' output, and what they tell the command that started them (see session.h).
//
// A report is composed in memory and sent by one write, so threads and processes do not mix their lines, and
// a crash loses nothing that was sent. Nothing here takes a lock of the runtime's or changes errno.
#pragma once

#include <stdbool.h>
#include <stdio.h>

struct report {
    FILE *out; // write names that come from the program through base/quote.h
    char *text;
    size_t size;
};

void report_open(struct report *report);  // it must not move while it is open
void report_send(struct report *report);  // sends what is written so far, and starts afresh
void report_close(struct report *report); // sends the rest

enum style { STYLE_PLAIN, STYLE_STRONG, STYLE_FAINT, STYLE_FAULT, STYLE_CURE, STYLE_VALUE };

// The escape sequence that starts a style, or "" unless reports go to a terminal that wants colour.
const char *report_style(enum style style);

// Makes the command exit with status 1.
void report_fault(void);

// False in every process but the first that ran the tool. The others should say who they are.
bool report_is_from_first_process(void);
int report_first_process(void); // its id, or 0 in a program that it has started

// A copy of a variable that the command set, or NULL if it is empty: a program may change its environment.
const char *report_option(const char *variable);

// Opens a file of the command's session for appending. Gives -1 if there is no session.
int report_session_file(const char *name);

// Leaves an empty file in the command's session, if there is one.
void report_mark(const char *name);

// Tells the command that this process runs the tool.
void report_announce(void);
