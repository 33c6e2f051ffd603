// Initialises a user's subclass of a mutable collection, whichever initialisers it overrides.
#import "foundation/collections/cluster.h"

#import <objc/runtime.h>

id init_subclass_with_capacity(id self, SEL _cmd, Class abstract) {
    // The object whose -init is running from here, and may call -initWithCapacity: in its turn.
    static _Thread_local id initialising;
    IMP inherited = class_getMethodImplementation(abstract, _cmd);
    if (self == initialising || class_getMethodImplementation(object_getClass(self), _cmd) != inherited)
        return self;
    id outer = initialising;
    initialising = self;
    @try {
        return [self init];
    } @finally {
        initialising = outer;
    }
}
