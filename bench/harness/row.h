// What a benchmark row is written with. A row is a function that sets up, times `run->count` turns of one
// operation, and checks what they did. The harness calls it many times, and on two threads at once in the
// two-thread modes, so it keeps its state in locals and reaches every run_start and run_stop on each call.
#ifndef BENCH_ROW_H
#define BENCH_ROW_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    HEADLINE = 1 << 0, // a second thread has used the runtime, and sleeps
    SINGLE = 1 << 1,   // the process never has a second thread
    OWN = 1 << 2,      // two threads run the row, each on its own objects
    SHARED = 1 << 3,   // two threads run the row on one object: see run_share
    MINGLED = 1 << 4,  // as HEADLINE, but the second thread has also used objects that the first one made
    SERIAL = HEADLINE | SINGLE,
    PARALLEL = SERIAL | OWN | MINGLED,
    CONTENDED = PARALLEL | SHARED,
} Mode;

typedef enum { RUNTIME, FLOOR, HELD_OUT, FOUNDATION, SCALING } Group;

// One call of a row, on one thread.
typedef struct {
    long count;      // turns to time
    long size;       // elements that each turn handles; 1 unless the row is sized
    long operations; // what the time is divided by; count * size unless the row changes it
    double total;    // nanoseconds timed so far, or the bytes that a memory row found
    double started;
    bool second; // whether this is the second of two threads
} Run;

typedef struct Row {
    const char *name;
    const char *title;
    void (*body)(Run *);
    unsigned modes;
    Group group;
    long count; // fixes the turns of a batch, where more would change the work; 0 lets the harness choose
    long size;
    bool once;  // one cold batch per process
    bool bytes; // the row sets `total` to a number of bytes
    struct Row *next;
} Row;

void row_register(Row *row);

#define REGISTER_ROW(symbol, ...)                                                                            \
    __attribute__((constructor)) static void register_##symbol(void) {                                       \
        static Row row = {__VA_ARGS__};                                                                      \
        row_register(&row);                                                                                  \
    }

// Defines a row, whose body follows. The last arguments initialise fields of Row, `.modes` among them.
#define ROW(name, title, ...)                                                                                \
    static void name(Run *run);                                                                              \
    REGISTER_ROW(name, #name, title, name, __VA_ARGS__)                                                      \
    static void name(Run *run)

#define LARGE_ROW(name, title, in_group, elements)                                                           \
    REGISTER_ROW(name##_##elements, #name "/" #elements, title, name, .modes = HEADLINE,                     \
                 .group = (in_group), .size = (elements), .count = 1, .once = true)

// Defines a pair of rows with one body, the second ten times the size of the first.
#define SCALING_ROWS(name, title, usual, tenfold)                                                            \
    static void name(Run *run);                                                                              \
    LARGE_ROW(name, title, SCALING, usual)                                                                   \
    LARGE_ROW(name, title, SCALING, tenfold)                                                                 \
    static void name(Run *run)

// Time accumulates between these. With two threads, each waits for the other at both, outside the timing.
void run_start(Run *run);
void run_stop(Run *run);

// Nanoseconds since run_start.
double run_elapsed(const Run *run);

// Times the statement that follows, `run->count` times over, with `turn` counting from 0.
#define TIMED(run)                                                                                           \
    for (long turn = 0, turns = (run_start(run), (run)->count); turn < turns || (run_stop(run), false);      \
         turn++)

// The object to work on: the first thread's in SHARED mode, and otherwise the caller's own. Another thread's
// object may be used only until run_stop.
void *run_share(const Run *run, void *own);
bool run_is_shared(void);

// Runs `job` on the second thread and waits for it. Only for rows whose one mode is HEADLINE.
void on_second_thread(void (*job)(void *), void *context);

_Noreturn void row_fail(const char *file, int line, const char *condition);
#define EXPECT(condition) ((condition) ? (void)0 : row_fail(__FILE__, __LINE__, #condition))

// Hides a value's origin from the optimiser, which could otherwise fold the timed work away.
#define OPAQUE(variable) __asm__ volatile("" : "+r"(variable))

// Each benchmark program defines these. Every thread starts with a little work of its own, in use_runtime.
// In MINGLED mode the first thread then makes some objects, for the second to use in every way it can.
void use_runtime(void);
void *new_visited_object(void);
void visit_object(void *object);

#endif
