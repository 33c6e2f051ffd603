// What the loader knows of the modules that it has loaded.
#pragma once

#include "abi/gcc/compiled.h"

// The definitions of each, in the order loaded. Changes under runtime_lock.
INTERNAL struct list loaded_modules;
