// The benchmark's view of libobjc2's ABI.
#ifndef BENCH_ROOT_H
#define BENCH_ROOT_H

#include <objc/message.h>
#include <objc/runtime.h>

#include "../arc_calls.h"
#include "../own_root.h"
#include "../send_directly.h"

#endif
