// Starting the tracer, and each thread's state and clock.
#include "base/memory.h"
#include "base/thread.h"
#include "observe/trace/objects.h"
#include "observe/trace/options.h"
#include "observe/trace/trace.h"

#include <errno.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

// Other libraries' exit hooks send messages too, so a thread's state waits out their first round.
enum { EXIT_ROUNDS = 2 };

struct trace_options trace_options;

static exit_hook own_tracer; // its value is the thread's tracer
static _Atomic unsigned thread_count;
static _Atomic uint64_t clock_origin;

static uint64_t clock_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

// Another thread's pause sets the clock back, so each thread keeps its own from running backwards.
uint64_t tracer_time(struct tracer *tracer) {
    uint64_t origin = clock_origin, time = clock_now() - origin;
    if (!tracer->paused_at && time > tracer->latest_time && time <= INT64_MAX) tracer->latest_time = time;
    return tracer->latest_time;
}

struct tracer *tracer_pause(struct tracer *tracer) {
    tracer_time(tracer);
    tracer->paused_at = clock_now();
    return tracer;
}

void tracer_resume(struct tracer *const *tracer) {
    clock_origin += clock_now() - (*tracer)->paused_at;
    (*tracer)->paused_at = 0;
}

static void end_thread(void *state) {
    struct tracer *tracer = state;
    if (++tracer->exit_rounds < EXIT_ROUNDS) {
        exit_hook_arm_with(own_tracer, tracer);
        return;
    }
    calls_forget(tracer);
    list_clear(&tracer->spans);
    rewind(tracer->text.out);
    report_close(&tracer->text);
    report_close(&tracer->report);
    free(tracer);
}

struct tracer *tracer_self(void) {
    struct tracer *tracer = pthread_getspecific(own_tracer);
    if (tracer) return tracer;
    tracer = memory_allocate(sizeof *tracer);
    TRACER_AT_WORK(tracer);
    exit_hook_arm_with(own_tracer, tracer);
    tracer->number = ++thread_count;
    tracer->thread_id = gettid();
    atomic_init(&tracer->pending.imp, arch_trace_call);
    report_open(&tracer->report);
    report_open(&tracer->text);
    return tracer;
}

struct tracer_work tracer_begin_work(struct tracer *tracer) {
    struct tracer_work work = {tracer, errno, tracer->is_busy};
    tracer->is_busy = true;
    return work;
}

void tracer_end_work(const struct tracer_work *work) {
    work->tracer->is_busy = work->was_busy;
    errno = work->saved_errno;
}

void trace_start(void) {
    struct trace_options *options = &trace_options;
    options->include = report_option(TRACE_INCLUDE);
    options->exclude = report_option(TRACE_EXCLUDE);
    options->shows_lookups = secure_getenv(TRACE_LOOKUP);
    options->shows_startup = secure_getenv(TRACE_STARTUP);
    options->is_chrome = secure_getenv(TRACE_CHROME);
    options->shows_messages =
        !options->shows_startup || options->shows_lookups || options->include || options->exclude;

    // A chart puts all processes on one time line.
    if (!options->is_chrome) clock_origin = clock_now();
    own_tracer = exit_hook_create(end_thread);
    lines_start();
    objects_start();
    sends_start();
    if (options->shows_startup) startup_start();
}
