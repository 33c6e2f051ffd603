// The size of a block from malloc. Unlike Apple's, it must not be asked about any other pointer but NULL.
#pragma once

#include <malloc.h>

static __inline__ size_t malloc_size(const void *block) { return malloc_usable_size((void *)block); }
