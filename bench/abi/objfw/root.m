// The root class on ObjFW's runtime. A marker method lets the runtime count without sending messages, and
// skip its weak and association tables when an object that never used them dies.
#include "root.h"

@implementation Root
#include "../own_root.inc"
+ (void)load {
    objc_setForwardHandler((IMP)forward_long, NULL);
}
- (void)_usesRuntimeRR {
}
- (instancetype)retain {
    return _objc_rootRetain(self);
}
- (void)release {
    _objc_rootRelease(self);
}
- (unsigned long)retainCount {
    return _objc_rootRetainCount(self);
}
- (bool)allowsWeakReference {
    return true;
}
- (bool)retainWeakReference {
    return _objc_rootTryRetain(self);
}
@end
