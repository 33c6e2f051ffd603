// NSObject, on the flavours whose runtime counts references. Include it in one file of a program.
#pragma once

#include <objc/runtime.h>

#ifdef __GNUSTEP_RUNTIME__
#include "gnustep_root.h"
#else
#include <objc/NSObject.h>
#endif
