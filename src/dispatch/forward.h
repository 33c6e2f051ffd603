// The forward handlers, which the assembly reads. When one is set it takes every message that has no method,
// in place of abi_forward. The second serves results returned through memory, on processors that tell those
// apart.
#pragma once

#include "abi.h"

INTERNAL void *_Atomic arch_forward_handler, *_Atomic arch_forward_handler_stret;
