// The benchmark's view of ObjFW's runtime.
#ifndef BENCH_ROOT_H
#define BENCH_ROOT_H

#include <ObjFWRT/ObjFWRT.h>

#include "../arc_calls.h"
#include "../own_root.h"
#include "../send_by_lookup.h"

#endif
