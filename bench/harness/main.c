// The main program of a benchmark. With no arguments it lists its rows; given one, it prints that row's cost
// per operation. A process measures one row in one mode, so no row sees the heap or classes that another
// left.
#include "threads.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MAX_BATCHES = 256, MODE_COUNT = 5 };
static const double BATCH_NANOSECONDS = 1e6;
static const char *const MODE_NAMES[MODE_COUNT] = {"headline", "single", "own", "shared", "mingled"};
static const char *const GROUP_NAMES[] = {"runtime", "floor", "held-out", "foundation", "scaling"};

static Row *rows;
static clockid_t timing_clock;

void row_register(Row *row) {
    static Row **end = &rows;
    if (row->size == 0) row->size = 1;
    *end = row;
    end = &row->next;
}

void row_fail(const char *file, int line, const char *condition) {
    fprintf(stderr, "%s:%d: check failed: %s\n", file, line, condition);
    _Exit(1);
}

static double now(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

void run_start(Run *run) {
    threads_meet();
    run->started = now(timing_clock);
}

double run_elapsed(const Run *run) { return now(timing_clock) - run->started; }

void run_stop(Run *run) {
    run->total += run_elapsed(run);
    threads_meet();
}

static Run new_run(const Row *row, long count) {
    return (Run){.count = count, .size = row->size, .operations = count * row->size};
}

// Of two threads, the slower one counts.
static Run run_batch(const Row *row, long count) {
    Run runs[2] = {new_run(row, count), new_run(row, count)};
    runs[1].second = true;
    threads_run(row, runs);
    return runs[runs[1].total > runs[0].total];
}

static long turns_per_batch(const Row *row) {
    if (row->count) return row->count;
    for (long count = 1;; count *= 8) {
        double time = run_batch(row, count).total;
        if (time > BATCH_NANOSECONDS / 8) return (long)((double)count * BATCH_NANOSECONDS / time) + 1;
    }
}

static int ascending(const void *left, const void *right) {
    double difference = *(const double *)left - *(const double *)right;
    return (difference > 0) - (difference < 0);
}

static double measure(const Row *row, Mode mode, double nanoseconds) {
    Run first = new_run(row, row->count ? row->count : 1);
    if (mode == OWN) threads_warm_up(row, &first);
    if (!row->once) run_batch(row, first.count);
    long count = turns_per_batch(row);
    double deadline = now(CLOCK_MONOTONIC) + nanoseconds;
    double costs[MAX_BATCHES];
    size_t batches = 0;
    do {
        Run run = run_batch(row, count);
        costs[batches++] = run.total / (double)run.operations;
    } while (!row->once && batches < MAX_BATCHES && now(CLOCK_MONOTONIC) < deadline);
    qsort(costs, batches, sizeof *costs, ascending);
    // Noise only adds time, except under contention: there the best batch is one whose threads hardly met.
    return costs[mode == SHARED ? batches / 2 : 0];
}

static void list_rows(void) {
    for (const Row *row = rows; row; row = row->next) {
        printf("%s\t%s\t%s\t%s\t%ld\t", row->name, row->title, GROUP_NAMES[row->group],
               row->bytes ? "B" : "ns", row->size);
        for (int mode = 0; mode < MODE_COUNT; mode++)
            if (row->modes & 1U << mode) printf("%s ", MODE_NAMES[mode]);
        putchar('\n');
    }
}

static const Row *row_named(const char *name) {
    const Row *row = rows;
    while (row && strcmp(row->name, name) != 0) row = row->next;
    return row;
}

static Mode mode_named(const char *name) {
    for (int mode = 0; mode < MODE_COUNT; mode++)
        if (strcmp(MODE_NAMES[mode], name) == 0) return 1U << mode;
    return 0;
}

int main(int argc, char **argv) {
    if (argc == 1) {
        list_rows();
        return 0;
    }
    const Row *row = argc == 5 ? row_named(argv[1]) : NULL;
    if (!row || !(row->modes & mode_named(argv[2]))) {
        fprintf(stderr,
                "usage: %s [ROW MODE wall|cpu MILLISECONDS]\nWith no arguments, lists rows and modes.\n",
                argv[0]);
        return 2;
    }
    Mode mode = mode_named(argv[2]);
    timing_clock = strcmp(argv[3], "cpu") == 0 ? CLOCK_THREAD_CPUTIME_ID : CLOCK_MONOTONIC;
    use_runtime();
    threads_begin(mode);
    printf("%.4f\n", measure(row, mode, strtod(argv[4], NULL) * 1e6));
    return 0;
}
