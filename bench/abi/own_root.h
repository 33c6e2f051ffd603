// The root class for runtimes that ship none. Each implements it in abi/NAME/root.m, in the class itself and
// not in a category, since that is where the runtimes look for their marker methods.
#ifndef BENCH_OWN_ROOT_H
#define BENCH_OWN_ROOT_H

__attribute__((objc_root_class))
@interface Root {
    Class isa;
#ifdef ROOT_HOLDS_COUNT
    _Atomic long _extraRetains;
#endif
}
+ (Class)class;
+ (instancetype)alloc;
- (instancetype)init;
- (void)dealloc;
- (instancetype)retain;
- (void)release;
- (unsigned long)retainCount;
@end

@protocol Forwarding
- (id)forwardingTargetForSelector:(SEL)selector;
@end

#endif
