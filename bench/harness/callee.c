// The whole of a shared library, whose one function is the floor under a message send.
#include "callee.h"

long callee_next(long value) { return value + 1; }
