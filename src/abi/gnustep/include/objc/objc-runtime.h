/* Another name for <objc/runtime.h>. */
#include <objc/runtime.h>
