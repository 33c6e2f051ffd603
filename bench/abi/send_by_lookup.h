// Sends a selector that is known only at run time, as compiled code does on runtimes with objc_msg_lookup.
#ifndef BENCH_SEND_BY_LOOKUP_H
#define BENCH_SEND_BY_LOOKUP_H

#include "callee.h"

static inline long send_long(__unsafe_unretained id receiver, SEL selector, long value) {
    return ((long (*)(id, SEL, long))objc_msg_lookup(receiver, selector))(receiver, selector, value);
}

static inline long send_by_table(const Tabled *receiver, long index, long value) {
    return callee_look_up(receiver, index)(receiver, index, value);
}

// These runtimes leave forwarding to a library. This handler knows the one signature that is forwarded, so it
// saves no registers and is faster than a real one can be.
static inline long forward_long(id<Forwarding> receiver, SEL selector, long value) {
    return send_long([receiver forwardingTargetForSelector:selector], selector, value);
}

#endif
