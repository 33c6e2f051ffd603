// The class of protocols. It has no methods of its own: use the protocol_ functions of runtime.h.
#ifndef _OBJC_PROTOCOL_H_
#define _OBJC_PROTOCOL_H_

#include <objc/NSObject.h>
#include <objc/runtime.h>

#ifdef __OBJC__
OBJC_VISIBLE
@interface Protocol : NSObject
@end
#endif

#endif
