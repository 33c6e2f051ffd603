// The benchmark's view of GCC's ABI, which has no ARC: the root class counts, and is asked to by message.
#ifndef BENCH_ROOT_H
#define BENCH_ROOT_H

#include <objc/message.h>
#include <objc/runtime.h>

#define ROOT_HOLDS_COUNT
#include "../own_root.h"
#include "../send_by_lookup.h"

static inline void retain(id object) { [object retain]; }
static inline void release(id object) { [object release]; }

#endif
