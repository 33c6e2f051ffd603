/* The class of what @protocol gives. The protocol_ functions of <objc/runtime.h> describe one. */
#ifndef SELKIE_OBJC_PROTOCOL_H
#define SELKIE_OBJC_PROTOCOL_H

#include <objc/Object.h>

@interface Protocol : Object
@end

#endif
