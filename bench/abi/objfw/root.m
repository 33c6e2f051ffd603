// The root class on ObjFW's runtime. A marker method lets the runtime count without sending messages, and
// skip its weak and association tables when an object that never used them dies.
#include "root.h"

@implementation Root
+ (void)load {
    objc_setForwardHandler((IMP)forward_long, NULL);
}
- (void)_usesRuntimeRR {
}
+ (Class)class {
    return self;
}
+ (instancetype)alloc {
    return class_createInstance(self, 0);
}
- (instancetype)init {
    return self;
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
- (void)dealloc {
    object_dispose(self);
}
@end
