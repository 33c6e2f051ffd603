// A function that lives in a shared library of its own.
#ifndef BENCH_CALLEE_H
#define BENCH_CALLEE_H

long callee_next(long value);

#endif
