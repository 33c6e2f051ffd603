// The root class. It has no ivar but the isa: clang builds that size into its subclasses.
//
// The runtime skips the sends of retain, alloc and the like to classes that inherit them from here, so each
// of those methods must do just what its fast path does. What needs strings or invocations is Foundation's to
// replace.
#include "base/diagnostics.h"

#include <objc/NSObject.h>
#include <objc/message.h>
#include <objc/objc-internal.h>

static BOOL inherits(Class cls, Class ancestor) {
    while (cls && cls != ancestor) cls = class_getSuperclass(cls);
    return cls != Nil;
}

static BOOL adopts(Class cls, Protocol *protocol) {
    while (cls && !class_conformsToProtocol(cls, protocol)) cls = class_getSuperclass(cls);
    return cls != Nil;
}

static SEL required(id receiver, SEL sel) {
    if (!sel) [receiver doesNotRecognizeSelector:sel];
    return sel;
}

static id perform(id receiver, SEL sel, id first, id second) {
    return ((id(*)(id, SEL, id, id))objc_msgSend)(receiver, required(receiver, sel), first, second);
}

static char sign_for(id receiver) { return object_isClass(receiver) ? '+' : '-'; }

static _Noreturn void fail_unrecognized(id receiver, SEL sel) {
    fatal("%c[%s %s]: unrecognized selector sent to instance %p", sign_for(receiver),
          object_getClassName(receiver), sel_getName(sel), (void *)receiver);
}

static _Noreturn void fail_without_foundation(id receiver, SEL sel) {
    fatal("%c[NSObject %s] is not available without Foundation; import <Foundation/Foundation.h>",
          sign_for(receiver), sel_getName(sel));
}

@protocol CopyingWithZone
- (id)copyWithZone:(struct _NSZone *)zone;
- (id)mutableCopyWithZone:(struct _NSZone *)zone;
@end

@protocol HavingSelector
- (SEL)selector;
@end

// The class side repeats the instance side, as on Apple's runtime: a category or a swizzle on one side must
// leave the other alone. One line a method, so that the class reads as a table.
// clang-format off
@implementation NSObject

+ (void)load {}
+ (void)initialize {}

+ (instancetype)alloc { return _objc_rootAlloc(self); }
+ (instancetype)allocWithZone:(struct _NSZone *)zone { return _objc_rootAllocWithZone(self, (objc_zone_t)zone); }
+ (instancetype)new { return objc_alloc_init(self); }
+ (id)init { return self; }
- (instancetype)init { return self; }
+ (void)dealloc {}
- (void)dealloc { _objc_rootDealloc(self); }
- (void)finalize {}

- (instancetype)retain { return _objc_rootRetain(self); }
- (oneway void)release { _objc_rootRelease(self); }
- (instancetype)autorelease { return _objc_rootAutorelease(self); }
- (NSUInteger)retainCount { return _objc_rootRetainCount(self); }
- (BOOL)_tryRetain { return _objc_rootTryRetain(self); }
- (BOOL)_isDeallocating { return _objc_rootIsDeallocating(self); }
- (BOOL)allowsWeakReference { return ![self _isDeallocating]; }
- (BOOL)retainWeakReference { return [self _tryRetain]; }

+ (id)retain { return self; }
+ (oneway void)release {}
+ (id)autorelease { return self; }
+ (NSUInteger)retainCount { return NSUIntegerMax; }
+ (BOOL)_tryRetain { return YES; }
+ (BOOL)_isDeallocating { return NO; }
+ (BOOL)allowsWeakReference { return YES; }
+ (BOOL)retainWeakReference { return YES; }

- (id)copy { return [(id<CopyingWithZone>)self copyWithZone:NULL]; }
- (id)mutableCopy { return [(id<CopyingWithZone>)self mutableCopyWithZone:NULL]; }
+ (id)copy { return self; }
+ (id)mutableCopy { return self; }
+ (id)copyWithZone:(struct _NSZone *)zone { return self; }
+ (id)mutableCopyWithZone:(struct _NSZone *)zone { return self; }

- (Class)class { return object_getClass(self); }
- (Class)superclass { return class_getSuperclass([self class]); }
- (BOOL)isKindOfClass:(Class)cls { return inherits([self class], cls); }
- (BOOL)isMemberOfClass:(Class)cls { return [self class] == cls; }
- (BOOL)conformsToProtocol:(Protocol *)protocol { return adopts([self class], protocol); }
- (BOOL)respondsToSelector:(SEL)sel { return class_respondsToSelector([self class], sel); }

+ (Class)class { return self; }
+ (Class)superclass { return class_getSuperclass(self); }
+ (BOOL)isKindOfClass:(Class)cls { return inherits(object_getClass(self), cls); }
+ (BOOL)isMemberOfClass:(Class)cls { return object_getClass(self) == cls; }
+ (BOOL)isSubclassOfClass:(Class)cls { return inherits(self, cls); }
+ (BOOL)conformsToProtocol:(Protocol *)protocol { return adopts(self, protocol); }
+ (BOOL)respondsToSelector:(SEL)sel { return class_respondsToSelector(object_getClass(self), sel); }
+ (BOOL)instancesRespondToSelector:(SEL)sel { return class_respondsToSelector(self, sel); }
+ (IMP)instanceMethodForSelector:(SEL)sel { return class_getMethodImplementation(self, required(self, sel)); }
+ (BOOL)resolveInstanceMethod:(SEL)sel { return NO; }
+ (BOOL)resolveClassMethod:(SEL)sel { return NO; }
+ (NSMethodSignature *)instanceMethodSignatureForSelector:(SEL)sel { fail_without_foundation(self, _cmd); }

- (NSString *)description { return nil; }
+ (NSString *)description { return nil; }

- (id)self { return self; }
+ (id)self { return self; }
- (NSUInteger)hash { return (NSUInteger)self; }
+ (NSUInteger)hash { return (NSUInteger)self; }
- (BOOL)isEqual:(id)object { return self == object; }
+ (BOOL)isEqual:(id)object { return (id)self == object; }
- (BOOL)isProxy { return NO; }
+ (BOOL)isProxy { return NO; }
- (struct _NSZone *)zone { return NULL; }
+ (struct _NSZone *)zone { return NULL; }
- (NSString *)debugDescription { return [self description]; }
+ (NSString *)debugDescription { return [self description]; }

- (IMP)methodForSelector:(SEL)sel { return object_getMethodImplementation(self, required(self, sel)); }
+ (IMP)methodForSelector:(SEL)sel { return object_getMethodImplementation(self, required(self, sel)); }
- (id)performSelector:(SEL)sel { return perform(self, sel, nil, nil); }
+ (id)performSelector:(SEL)sel { return perform(self, sel, nil, nil); }
- (id)performSelector:(SEL)sel withObject:(id)first { return perform(self, sel, first, nil); }
+ (id)performSelector:(SEL)sel withObject:(id)first { return perform(self, sel, first, nil); }
- (id)performSelector:(SEL)sel withObject:(id)first withObject:(id)second { return perform(self, sel, first, second); }
+ (id)performSelector:(SEL)sel withObject:(id)first withObject:(id)second { return perform(self, sel, first, second); }

- (id)forwardingTargetForSelector:(SEL)sel { return nil; }
+ (id)forwardingTargetForSelector:(SEL)sel { return nil; }
- (NSMethodSignature *)methodSignatureForSelector:(SEL)sel { fail_without_foundation(self, _cmd); }
+ (NSMethodSignature *)methodSignatureForSelector:(SEL)sel { fail_without_foundation(self, _cmd); }
- (void)forwardInvocation:(NSInvocation *)call { [self doesNotRecognizeSelector:[(id<HavingSelector>)call selector]]; }
+ (void)forwardInvocation:(NSInvocation *)call { [self doesNotRecognizeSelector:[(id<HavingSelector>)call selector]]; }
- (void)doesNotRecognizeSelector:(SEL)sel { fail_unrecognized(self, sel); }
+ (void)doesNotRecognizeSelector:(SEL)sel { fail_unrecognized(self, sel); }

@end
// clang-format on
