// The methods of NSObject that need Foundation: names, descriptions and the last steps of forwarding.
// None replaces a method that the runtime has a fast path for, such as retain, alloc or class.
#import "foundation/object/root.h"

NSZone *NSDefaultMallocZone(void) {
    static char zone;
    return (NSZone *)&zone;
}

id NSAllocateObject(Class cls, NSUInteger extraBytes, NSZone *zone) {
    return class_createInstance(cls, extraBytes);
}

void NSDeallocateObject(id object) { object_dispose(object); }

NSString *default_description(id object) {
    return [NSString stringWithFormat:@"<%s: %p>", class_getName([object class]), (void *)object];
}

void raise_unrecognized_selector(id receiver, SEL selector) {
    bool is_class = object_isClass(receiver);
    [NSException raise:NSInvalidArgumentException
                format:@"%c[%@ %@]: unrecognized selector sent to %s %p", is_class ? '+' : '-',
                       NSStringFromClass(object_getClass(receiver)), NSStringFromSelector(selector),
                       is_class ? "class" : "instance", (void *)receiver];
}

static const char *types_in_protocols(Class cls, SEL selector) {
    BOOL of_instances = !class_isMetaClass(cls);
    const char *types = NULL;
    for (; cls && !types; cls = class_getSuperclass(cls)) {
        unsigned count = 0;
        Protocol **protocols = class_copyProtocolList(cls, &count);
        for (unsigned i = 0; i < count && !types; i++) {
            types = protocol_getMethodDescription(protocols[i], selector, YES, of_instances).types;
            if (!types) types = protocol_getMethodDescription(protocols[i], selector, NO, of_instances).types;
        }
        free((void *)protocols);
    }
    return types;
}

NSMethodSignature *signature_in_class(Class cls, SEL selector) {
    if (!selector) return nil;
    const char *types = method_getTypeEncoding(class_getInstanceMethod(cls, selector));
    if (!types) types = types_in_protocols(cls, selector);
    return types ? [NSMethodSignature signatureWithObjCTypes:types] : nil;
}

// The runtime's own versions of these methods are placeholders, there to be replaced.
#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"

@implementation NSObject (NSObjectAdditions)

- (NSString *)className {
    return NSStringFromClass([self class]);
}

+ (NSString *)className {
    return NSStringFromClass(self);
}

+ (NSInteger)version {
    return class_getVersion(self);
}

+ (void)setVersion:(NSInteger)version {
    class_setVersion(self, (int)version);
}

- (NSString *)description {
    return default_description(self);
}

+ (NSString *)description {
    return NSStringFromClass(self);
}

- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
    return signature_in_class(object_getClass(self), selector);
}

+ (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
    return signature_in_class(object_getClass(self), selector);
}

+ (NSMethodSignature *)instanceMethodSignatureForSelector:(SEL)selector {
    return signature_in_class(self, selector);
}

- (void)doesNotRecognizeSelector:(SEL)selector {
    raise_unrecognized_selector(self, selector);
}

+ (void)doesNotRecognizeSelector:(SEL)selector {
    raise_unrecognized_selector(self, selector);
}

@end
