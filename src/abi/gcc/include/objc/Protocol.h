/* The class of what @protocol gives. Ask about one with the protocol_ functions of <objc/runtime.h>. */
#ifndef SELKIE_OBJC_PROTOCOL_H
#define SELKIE_OBJC_PROTOCOL_H

#include "Object.h"

@interface Protocol : Object {
  @private
    char *protocol_name;
    struct objc_protocol_list *protocol_list;
    struct objc_method_description_list *instance_methods, *class_methods;
}
@end

#endif
