/* The runtime's own root class. It has no methods: most programs want NSObject. */
#ifndef SELKIE_OBJC_OBJECT_H
#define SELKIE_OBJC_OBJECT_H

#include <objc/runtime.h>

__attribute__((objc_root_class))
@interface Object {
    Class isa;
}
@end

#endif
