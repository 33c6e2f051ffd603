// What Foundation's rows share. They count by hand and use neither literals nor blocks, since Debian's
// GNUstep Base is built for GCC's runtime. Those that autorelease pay for draining their pools.
#ifndef BENCH_FOUNDATION_FIXTURES_H
#define BENCH_FOUNDATION_FIXTURES_H

#import <Foundation/Foundation.h>

#include "row.h"

// Defines a pair of rows with one body, for 10 elements and for a million. Their figures are per element.
#define SIZED_ROWS(name, title)                                                                              \
    static void name(Run *run);                                                                              \
    REGISTER_ROW(name, #name "/10", title, name, .modes = PARALLEL, .group = FOUNDATION, .size = 10)         \
    LARGE_ROW(name, title, FOUNDATION, 1000000)                                                              \
    static void name(Run *run)

// The caller releases these. The numbers are 0 to count - 1, shuffled; the strings are distinct.
NSMutableArray *new_numbers(long count) NS_RETURNS_RETAINED;
NSMutableArray *new_keys(long count) NS_RETURNS_RETAINED;

static inline long sum_below(long count) { return count * (count - 1) / 2; }

#endif
