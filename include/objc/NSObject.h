// The root class, and the protocol of the same name that every root class should adopt.
// The methods that take or return strings, signatures or invocations work once Foundation is linked.
#ifndef _OBJC_NSOBJECT_H_
#define _OBJC_NSOBJECT_H_

#ifdef __OBJC__

#include <objc/NSObjCRuntime.h>
#include <objc/objc.h>

@class NSString, NSMethodSignature, NSInvocation;

@protocol NSObject

/// Whether the two are equal; by default, whether they are the same object.
- (BOOL)isEqual:(id)object;
/// A number that is the same for equal objects; by default, the address.
@property (readonly) NSUInteger hash;

/// The superclass of [self class].
@property (readonly) Class superclass;
/// The receiver's class.
- (Class)class;
/// The receiver.
- (instancetype)self;

/// Sends a message that takes no argument and returns an object or nothing.
- (id)performSelector:(SEL)aSelector;
/// Sends a message that takes one object.
- (id)performSelector:(SEL)aSelector withObject:(id)object;
/// Sends a message that takes two objects.
- (id)performSelector:(SEL)aSelector withObject:(id)object1 withObject:(id)object2;

/// Whether the receiver stands in for another object, and does not descend from NSObject.
- (BOOL)isProxy;
/// Whether [self class] is this class or descends from it.
- (BOOL)isKindOfClass:(Class)aClass;
/// Whether [self class] is exactly this class.
- (BOOL)isMemberOfClass:(Class)aClass;
/// Whether [self class] or a superclass adopts the protocol.
- (BOOL)conformsToProtocol:(Protocol *)aProtocol;
/// Whether the receiver has this method. Forwarding does not count.
- (BOOL)respondsToSelector:(SEL)aSelector;

/// Adds a reference.
- (instancetype)retain OBJC_ARC_UNAVAILABLE;
/// Drops a reference, and sends dealloc if it was the last.
- (oneway void)release OBJC_ARC_UNAVAILABLE;
/// Drops a reference when this thread's innermost pool ends.
- (instancetype)autorelease OBJC_ARC_UNAVAILABLE;
/// How many references there are at this instant.
- (NSUInteger)retainCount OBJC_ARC_UNAVAILABLE;
/// Zones are ignored; the result is only good for passing to methods that take one.
- (struct _NSZone *)zone OBJC_ARC_UNAVAILABLE;

/// The text that %@ prints.
@property (readonly, copy) NSString *description;

@optional
/// The text that a debugger prints; by default, the description.
@property (readonly, copy) NSString *debugDescription;

@end

// Clang builds this class's size into the code of its subclasses, so it can never gain an ivar.
OBJC_ROOT_CLASS
OBJC_VISIBLE
@interface NSObject <NSObject> {
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wobjc-interface-ivars"
    Class isa;
#pragma clang diagnostic pop
}

/// Called once for each class and category that defines it, when its image is loaded.
+ (void)load;
/// Sent once to each class, before any other message reaches it or an instance.
+ (void)initialize;

/// Prepares a new instance. NSObject's does nothing.
- (instancetype)init
#if NS_ENFORCE_NSOBJECT_DESIGNATED_INITIALIZER
    NS_DESIGNATED_INITIALIZER
#endif
    ;

/// [[self alloc] init].
+ (instancetype)new;
/// A zeroed instance with one reference. The zone is ignored.
+ (instancetype)allocWithZone:(struct _NSZone *)zone;
/// [self allocWithZone:NULL].
+ (instancetype)alloc;
/// Sent by the last release. NSObject's destroys the ivars, associations and weak references, and frees.
- (void)dealloc;
/// Never sent by the runtime. Does nothing.
- (void)finalize OBJC_DEPRECATED("there is no garbage collector");

/// [self copyWithZone:NULL].
- (id)copy;
/// [self mutableCopyWithZone:NULL].
- (id)mutableCopy;
/// The class itself, so that classes can be dictionary keys.
+ (id)copyWithZone:(struct _NSZone *)zone OBJC_ARC_UNAVAILABLE;
/// The class itself.
+ (id)mutableCopyWithZone:(struct _NSZone *)zone OBJC_ARC_UNAVAILABLE;

/// Whether instances have this method.
+ (BOOL)instancesRespondToSelector:(SEL)aSelector;
/// Whether the class or a superclass adopts the protocol.
+ (BOOL)conformsToProtocol:(Protocol *)protocol;
/// The code that this message would run.
- (IMP)methodForSelector:(SEL)aSelector;
/// The code that this message to an instance would run.
+ (IMP)instanceMethodForSelector:(SEL)aSelector;
/// The last stop of a message that nobody handles. Raises, or without Foundation ends the program.
- (void)doesNotRecognizeSelector:(SEL)aSelector;

/// Override to name another receiver for a message that has no method.
- (id)forwardingTargetForSelector:(SEL)aSelector;
/// Override, with methodSignatureForSelector:, to handle a message that has no method.
- (void)forwardInvocation:(NSInvocation *)anInvocation;
/// The types of this method, or nil.
- (NSMethodSignature *)methodSignatureForSelector:(SEL)aSelector;
/// The types of this instance method, or nil.
+ (NSMethodSignature *)instanceMethodSignatureForSelector:(SEL)aSelector;

/// Override to refuse new weak references. Only the runtime sends it.
- (BOOL)allowsWeakReference UNAVAILABLE_ATTRIBUTE;
/// Override to retain for a weak load, or refuse to. Only the runtime sends it.
- (BOOL)retainWeakReference UNAVAILABLE_ATTRIBUTE;

/// Whether the class is this one or descends from it.
+ (BOOL)isSubclassOfClass:(Class)aClass;

/// Override to add a missing class method, to the metaclass, when it is first needed.
+ (BOOL)resolveClassMethod:(SEL)sel;
/// Override to add a missing instance method when it is first needed.
+ (BOOL)resolveInstanceMethod:(SEL)sel;

/// The class's address.
+ (NSUInteger)hash;
/// The superclass.
+ (Class)superclass;
/// The class itself.
+ (Class)class;
/// The class's name.
+ (NSString *)description;
/// The class's description.
+ (NSString *)debugDescription;

@end

#endif

#endif
