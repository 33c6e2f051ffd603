// The root class on libobjc2's ABI. As in GNUstep Base, two marker methods let the runtime count and allocate
// without sending messages, and the proxy hook does the forwarding.
#include "root.h"

#include <Block.h>
#include <objc/hooks.h>
#include <objc/objc-arc.h>

BOOL objc_create_block_classes_as_subclasses_of(Class superclass);

static id forwarding_target(id receiver, SEL selector) {
    return [(id<Forwarding>)receiver forwardingTargetForSelector:selector];
}

@interface BlockRoot : Root
@end

@implementation BlockRoot
+ (void)load {
    objc_create_block_classes_as_subclasses_of(self);
}
- (id)copy {
    return _Block_copy(self);
}
@end

@implementation Root
#include "../own_root.inc"
+ (void)load {
    objc_proxy_lookup = forwarding_target;
}
+ (void)_TrivialAllocInit {
}
- (void)_ARCCompliantRetainRelease {
}
- (instancetype)retain {
    return objc_retain_fast_np(self);
}
- (void)release {
    objc_release_fast_np(self);
}
- (unsigned long)retainCount {
    return object_getRetainCount_np(self);
}
@end
