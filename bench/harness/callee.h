// Functions that live in a shared library of their own.
#ifndef BENCH_CALLEE_H
#define BENCH_CALLEE_H

long callee_next(long value);

// The least that dispatch can do: a full table for each class, as in C++, read with no check.
typedef struct Tabled Tabled;
typedef long (*Virtual)(const Tabled *receiver, long index, long value);
struct Tabled {
    const Virtual *table;
};

Virtual callee_look_up(const Tabled *receiver, long index);
long callee_dispatch(const Tabled *receiver, long index, long value);

#endif
