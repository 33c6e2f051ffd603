/* The blocks runtime, under the name that it has elsewhere. */
#include <objc/blocks_runtime.h>
