// The three classes that come with GCC's runtime. Object is first, because every class's metaclass leads to
// it. Their ivars are public knowledge: compilers lay out protocols and constant strings to match.
#include <objc/runtime.h>

OBJC_ROOT_CLASS
@interface Object {
    Class isa;
}
@end

@implementation Object

- (Class)class {
    return object_getClass(self);
}

- (unsigned char)isEqual:(id)other {
    return self == other;
}

@end

@interface Protocol : Object {
    char *protocol_name;
    struct objc_protocol_list *protocol_list;
    struct objc_method_description_list *instance_methods, *class_methods;
}
@end

@implementation Protocol

- (unsigned char)isEqual:(id)other {
    return protocol_isEqual(self, other);
}

@end

@interface NXConstantString : Object {
    char *c_string;
    unsigned int len;
}
@end

@implementation NXConstantString

- (const char *)cString {
    return c_string;
}

- (unsigned int)length {
    return len;
}

@end
