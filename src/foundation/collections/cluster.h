// How the abstract collection classes initialise a user's subclass.
#pragma once

#import <Foundation/NSObject.h>
#import <objc/runtime.h>

// The body of an abstract -initWithCapacity:. A subclass that overrides that method has set itself
// up and is calling super; any other does its setting up in -init.
static inline id init_subclass_with_capacity(id self, SEL _cmd, Class abstract) {
    IMP inherited = class_getMethodImplementation(abstract, _cmd);
    return class_getMethodImplementation(object_getClass(self), _cmd) == inherited ? [self init] : self;
}
