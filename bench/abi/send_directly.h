// Sends a selector that is known only at run time, as compiled code does on runtimes with objc_msgSend.
#ifndef BENCH_SEND_DIRECTLY_H
#define BENCH_SEND_DIRECTLY_H

#include "callee.h"

static inline long send_long(__unsafe_unretained id receiver, SEL selector, long value) {
    return ((long (*)(id, SEL, long))objc_msgSend)(receiver, selector, value);
}

static inline long send_by_table(const Tabled *receiver, long index, long value) {
    return callee_dispatch(receiver, index, value);
}

#endif
