// The benchmark's view of Apple's ABI, where the runtime has a root class and does its own forwarding.
#ifndef BENCH_ROOT_H
#define BENCH_ROOT_H

#include <objc/NSObject.h>
#include <objc/message.h>
#include <objc/runtime.h>

#include "../arc_calls.h"
#include "../send_directly.h"

@compatibility_alias Root NSObject;

#endif
