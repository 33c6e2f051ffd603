// NSProxy. A root class's instance methods answer its class messages too, so each method that treats
// the receiver as a stand-in, or counts references to it, has a class version that does not.
#import "foundation/object/root.h"
#include "foundation/support/ancestry.h"
#include "foundation/support/memory.h"
#include <objc/message.h>
#include <objc/objc-internal.h>

// Questions about what the proxy is go to the object that it stands for.
static BOOL forward_question(NSProxy *proxy, SEL question, const void *argument) {
    NSMethodSignature *signature = [proxy methodSignatureForSelector:question];
    if (!signature) return NO;
    NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
    invocation.target = proxy;
    invocation.selector = question;
    if (signature.numberOfArguments > 2) [invocation setArgument:(void *)&argument atIndex:2];
    [proxy forwardInvocation:invocation];

    uintptr_t answer = 0; // A catch-all signature may return anything, or nothing.
    if (signature.methodReturnLength <= sizeof answer) [invocation getReturnValue:&answer];
    return (BOOL)answer;
}

static _Noreturn void raise_abstract(SEL method) {
    @throw [NSException
        exceptionWithName:NSInvalidArgumentException
                   reason:[NSString stringWithFormat:@"*** -[NSProxy %s] called!", sel_getName(method)]
                 userInfo:nil];
}

@implementation NSProxy

#pragma mark Lifetime

+ (void)initialize {
}

+ (id)alloc {
    return [self allocWithZone:NULL];
}

+ (id)allocWithZone:(NSZone *)zone {
    return checked_instance(self, 0);
}

- (void)dealloc {
    _objc_rootDealloc(self);
}

- (instancetype)retain {
    return _objc_rootRetain(self);
}

- (oneway void)release {
    _objc_rootRelease(self);
}

- (instancetype)autorelease {
    return _objc_rootAutorelease(self);
}

- (NSUInteger)retainCount {
    return _objc_rootRetainCount(self);
}

- (BOOL)allowsWeakReference {
    return !_objc_rootIsDeallocating(self);
}

- (BOOL)retainWeakReference {
    return _objc_rootTryRetain(self);
}

- (NSZone *)zone {
    return NSDefaultMallocZone();
}

+ (id)retain {
    return (id)self;
}

+ (oneway void)release {
}

+ (id)autorelease {
    return (id)self;
}

+ (NSUInteger)retainCount {
    return NSUIntegerMax;
}

+ (BOOL)allowsWeakReference {
    return YES;
}

+ (BOOL)retainWeakReference {
    return YES;
}

+ (id)copyWithZone:(NSZone *)zone {
    return (id)self;
}

#pragma mark Identity

- (instancetype)self {
    return self;
}

- (Class)class {
    return object_getClass(self);
}

- (Class)superclass {
    return class_getSuperclass([self class]);
}

- (BOOL)isProxy {
    return YES;
}

- (BOOL)isEqual:(id)other {
    return self == other;
}

- (NSUInteger)hash {
    return (NSUInteger)self;
}

- (NSString *)description {
    return default_description(self);
}

- (NSString *)debugDescription {
    return [self description];
}

- (id)performSelector:(SEL)selector {
    return ((id(*)(id, SEL))objc_msgSend)(self, selector);
}

- (id)performSelector:(SEL)selector withObject:(id)object {
    return ((id(*)(id, SEL, id))objc_msgSend)(self, selector, object);
}

- (id)performSelector:(SEL)selector withObject:(id)first withObject:(id)second {
    return ((id(*)(id, SEL, id, id))objc_msgSend)(self, selector, first, second);
}

#pragma mark Forwarding

- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
    raise_abstract(_cmd);
}

- (void)forwardInvocation:(NSInvocation *)invocation {
    raise_abstract(_cmd);
}

- (void)doesNotRecognizeSelector:(SEL)selector {
    [NSException raise:NSInvalidArgumentException
                format:@"*** -[NSProxy doesNotRecognizeSelector:%@] called!", NSStringFromSelector(selector)];
}

- (BOOL)isKindOfClass:(Class)cls {
    return forward_question(self, _cmd, cls);
}

- (BOOL)isMemberOfClass:(Class)cls {
    return forward_question(self, _cmd, cls);
}

- (BOOL)respondsToSelector:(SEL)selector {
    return forward_question(self, _cmd, selector);
}

- (BOOL)conformsToProtocol:(Protocol *)protocol {
    return forward_question(self, _cmd, protocol);
}

#pragma mark The class itself

+ (Class)class {
    return self;
}

+ (BOOL)isProxy {
    return NO;
}

+ (NSString *)description {
    return NSStringFromClass(self);
}

+ (BOOL)isSubclassOfClass:(Class)other {
    return descends_from(self, other);
}

+ (BOOL)isKindOfClass:(Class)cls {
    return descends_from(object_getClass(self), cls);
}

+ (BOOL)isMemberOfClass:(Class)cls {
    return object_getClass(self) == cls;
}

+ (BOOL)respondsToSelector:(SEL)selector {
    return class_respondsToSelector(object_getClass(self), selector);
}

+ (BOOL)instancesRespondToSelector:(SEL)selector {
    return class_respondsToSelector(self, selector);
}

+ (BOOL)conformsToProtocol:(Protocol *)protocol {
    for (Class cls = self; cls; cls = class_getSuperclass(cls))
        if (class_conformsToProtocol(cls, protocol)) return YES;
    return NO;
}

+ (BOOL)resolveInstanceMethod:(SEL)selector {
    return NO;
}

+ (BOOL)resolveClassMethod:(SEL)selector {
    return NO;
}

+ (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
    return signature_in_class(object_getClass(self), selector);
}

+ (NSMethodSignature *)instanceMethodSignatureForSelector:(SEL)selector {
    return signature_in_class(self, selector);
}

+ (void)forwardInvocation:(NSInvocation *)invocation {
    raise_unrecognized_selector(self, invocation.selector);
}

+ (void)doesNotRecognizeSelector:(SEL)selector {
    raise_unrecognized_selector(self, selector);
}

@end
