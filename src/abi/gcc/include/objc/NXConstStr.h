/* The class of GCC's string literals, unless -fconstant-string-class names another. */
#ifndef SELKIE_OBJC_NXCONSTSTR_H
#define SELKIE_OBJC_NXCONSTSTR_H

#include "Object.h"

@interface NXConstantString : Object {
    char *c_string;
    unsigned int len;
}
- (const char *)cString;
/** In bytes. */
- (unsigned int)length;
@end

#endif
