// The whole of a shared library, whose functions are the floors under a message send.
#include "callee.h"

long callee_next(long value) { return value + 1; }

Virtual callee_look_up(const Tabled *receiver, long index) { return receiver->table[index]; }

long callee_dispatch(const Tabled *receiver, long index, long value) {
    return receiver->table[index](receiver, index, value);
}
