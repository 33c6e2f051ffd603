/* The runtime's own root class. It neither allocates nor counts: most programs want NSObject. */
#ifndef SELKIE_OBJC_OBJECT_H
#define SELKIE_OBJC_OBJECT_H

#include "objc.h"

#ifdef __clang__
__attribute__((objc_root_class))
#endif
@interface Object {
    Class isa;
}
- (Class)class;
/** Whether the two are the same object. */
- (BOOL)isEqual:(id)other;
@end

#endif
