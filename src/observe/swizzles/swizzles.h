// `selkie swizzles`: what its files share.
//
// A faulty swizzle tends to crash the program, so each change is reported as it is made, with its traps. Only
// the chains wait for the exit. All records are guarded by runtime_lock; places are named without it.
#pragma once

#include "model/observer.h"
#include "observe/report.h"
#include "observe/symbols.h"

void swizzles_start(void);

// Names outlive their classes.
struct method_name {
    char sign;
    const char *cls;
    selector_key key;
};

// What has been done to one Method.
struct history {
    struct method_name name;
    Class owner; // this and the method are valid only while history_of finds the record
    Method method;
    struct list chain; // IMPs: the original, and then each hook that was put on top
    IMP previous;      // before the latest change, unless that undid another
    unsigned latest_change;
    bool holds_original;      // it is a hook's own selector, and so has no chain worth showing
    bool overrides_inherited; // the chain begins with what the class inherited when the method was added
    bool follows_superclass;  // the same, but <selkie/swizzle.h> looks that up at each call
};

// One call of the program's. In an exchange, `subject` is the original and `hook` the other.
struct change {
    const struct method_edit *edit;
    unsigned number;
    struct history *subject, *hook; // NULL where a Method was
    IMP old, imp;                   // the subject's
    const char *old_types;          // of the method that the subject overrides, or else its own
    Class asked;                    // the class that the program last asked for the subject, or Nil
    struct method_name missing;     // the method that it last asked for in vain; the key is NULL if none
    Class initializing;             // the class whose +initialize is running, or Nil
};

// history.c, with runtime_lock held

struct method_name method_name_in(Class cls, selector_key key);
struct history *history_of(Method method); // NULL if it has not been touched
struct history *history_begin(Method method, Class hint);
void histories_forget(Class cls);

// Brings the histories up to date. They must first have been shown to traps_report.
void history_record(const struct change *change, bool is_undoing);

// history.c, with no lock held

void imp_print(FILE *out, IMP imp);
void chains_print(FILE *out);

// traps.c, with runtime_lock held

bool change_undoes_an_exchange(const struct change *change);
void traps_report(FILE *out, const struct change *change);

// categories.c

void categories_start(void);
bool method_is_from_category(Method method); // with runtime_lock held
void categories_forget(Class cls);           // likewise

// wording.c

// As fprintf, with these alone: %s is text from the program, %u a number, and %m a struct method_name *.
void say(FILE *out, const char *format, ...);

// The same, as an indented line with a label. A fault is counted, and makes the command exit with 1.
enum remark { FAULT, NOTE, CURE };
void remark(FILE *out, enum remark kind, const char *format, ...);

void say_process(FILE *out); // unless it is the first
unsigned faults_said(void);
