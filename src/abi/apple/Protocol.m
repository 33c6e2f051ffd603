// The class of protocol objects. They live in their images' data, so they are immortal, and the copies that
// different images hold of one protocol are equal.
#include <objc/Protocol.h>

@implementation Protocol

- (BOOL)isEqual:(id)other {
    return object_getClass(other) == object_getClass(self) && protocol_isEqual(self, other);
}

- (NSUInteger)hash {
    return (NSUInteger)protocol_getName(self); // all copies share the interned name
}

- (instancetype)retain {
    return self;
}

- (oneway void)release {
}

- (instancetype)autorelease {
    return self;
}

@end
