// `selkie trace`: what its files share.
//
// The caches are hidden, so every send takes the slow path, where sends.c sees it and leads it through
// calls.c. Each thread has its own state and writes whole lines, so memory depends on the depth of calls and
// on how many methods there are, not on the number of messages. The program's code is never run to describe
// a value.
#pragma once

#include "model/observer.h"
#include "observe/report.h"
#include "observe/trace/frame.h"

struct trace_options {
    const char *include, *exclude; // NULL if not given
    bool shows_messages, shows_lookups, shows_startup, is_chrome;
};

INTERNAL struct trace_options trace_options;

// The send whose method a thread is looking for.
struct search {
    Class cls;
    selector_key key;
    bool is_shown;
};

struct tracer {
    unsigned number, depth;
    int thread_id, exit_rounds;
    volatile bool is_busy; // a message from a signal handler or the like is then not traced
    uint64_t latest_time, paused_at;

    struct frame *top, *spare;
    struct map abandoned; // by stack pointer: see calls.c
    struct objc_method pending;
    struct target pending_target;
    struct search search;
    struct list spans; // a depth and a time for each +load and +initialize in progress

    struct report report;
    struct report text; // the line being composed; never sent as it is
};

// tracer.c

void trace_start(void);

// The calling thread's.
struct tracer *tracer_self(void);

// Marks the thread as busy, and keeps errno, until the enclosing block ends.
struct tracer_work {
    struct tracer *tracer;
    int saved_errno;
    bool was_busy;
};
struct tracer_work tracer_begin_work(struct tracer *tracer);
void tracer_end_work(const struct tracer_work *work);
#define TRACER_AT_WORK(tracer)                                                                               \
    struct tracer_work work AT_SCOPE_END(tracer_end_work) = tracer_begin_work(tracer)

// Nanoseconds since the tool started, less the pauses.
uint64_t tracer_time(struct tracer *tracer);

// Stops the clock until the enclosing block ends.
struct tracer *tracer_pause(struct tracer *tracer);
void tracer_resume(struct tracer *const *tracer);
#define PAUSE_CLOCK(tracer) struct tracer *paused AT_SCOPE_END(tracer_resume) = tracer_pause(tracer)

// names.c

struct message_name {
    bool is_to_class;
    const char *receiver_class, *owner; // the owner may be NULL
    selector_key key;
};

// Whether the globs let it through.
bool message_is_wanted(const struct message_name *name);

// Writes "-[Dock(Pier) ", with the owner only if that is another class.
void message_print_head(FILE *out, const struct message_name *name);
void message_print(FILE *out, const struct message_name *name);

// lines.c: write the text to what line_start returns, and then say what kind of line it is.

void lines_start(void);
FILE *line_start(struct tracer *tracer);
void line_opens(struct tracer *tracer, const char *category, const struct message_name *name);
void line_closes(struct tracer *tracer, unsigned depth); // an empty one appears only in Chrome's format
void line_stands_alone(struct tracer *tracer, const char *category);

// values.c

// The selector's parts with the arguments between them. `position` is the selector's, or 0 if unknown.
void arguments_print(FILE *out, const struct target *target, struct saved_call call, unsigned position);

// Writes "= " and the result, or nothing if there is none.
void result_print(FILE *out, const struct frame *frame, struct saved_call call);

// calls.c, sends.c and startup.c

void calls_forget(struct tracer *tracer);
void sends_start(void);
void startup_start(void);
