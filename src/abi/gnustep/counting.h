// How an object's references are counted on this ABI.
#pragma once

#include "object/arc.h"

enum counting { COUNTED_PLAINLY, COUNTED_AS_BLOCK, COUNTED_BY_MESSAGE, NOT_COUNTED };

// For an object in memory. Sends no +initialize, but may take runtime_lock.
enum counting counting_of(id object);
