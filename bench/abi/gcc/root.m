// The root class on GCC's ABI, with the cheapest thread-safe count: an atomic word in the object.
#include "root.h"

static IMP forwarding_handler(id receiver, SEL selector) {
    (void)receiver;
    (void)selector;
    return (IMP)forward_long;
}

@implementation Root
#include "../own_root.inc"
+ (void)load {
    __objc_msg_forward2 = forwarding_handler;
}
- (instancetype)retain {
    _extraRetains++;
    return self;
}
- (void)release {
    if (_extraRetains-- == 0) [self dealloc];
}
- (unsigned long)retainCount {
    return (unsigned long)_extraRetains + 1;
}
@end
