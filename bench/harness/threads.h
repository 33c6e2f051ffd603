// The harness's second thread, which sleeps between jobs and lives until the process ends.
#ifndef BENCH_THREADS_H
#define BENCH_THREADS_H

#include "row.h"

// Starts the second thread if `mode` has one, and returns when it has used the runtime.
void threads_begin(Mode mode);

// Runs the row on this thread with runs[0], and in the two-thread modes on the other too, with runs[1].
void threads_run(const Row *row, Run runs[2]);

// Runs the row on this thread alone. GNUstep Base can crash when two threads are the first to use a function.
void threads_warm_up(const Row *row, Run *run);

// In the two-thread modes, returns when both threads have called it.
void threads_meet(void);

#endif
