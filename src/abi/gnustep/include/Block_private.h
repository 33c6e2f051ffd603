/* The layout of blocks, under the name that it has elsewhere. */
#include <objc/blocks_private.h>
