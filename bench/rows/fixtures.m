// The shared fixtures. They are compiled apart from the rows, so that no row's sends can be optimised away.
#include "fixtures.h"

#include <stdio.h>
#include <stdlib.h>

@implementation Counter
+ (long)next:(long)value {
    return value + 1;
}
- (long)next:(long)value {
    return value + 1;
}
@end

Protocol *counting_protocol(void) { return @protocol(Counting); }

@implementation SubCounter
- (long)next:(long)value {
    return [super next:value] + 1;
}
@end

@implementation Holder
@synthesize held = _held;
- (void)dealloc {
    release(_held);
    [super dealloc];
}
@end

// clang-format off
#define EIGHT(X, high) X(0##high##0) X(0##high##1) X(0##high##2) X(0##high##3) \
                       X(0##high##4) X(0##high##5) X(0##high##6) X(0##high##7)
#define OCTAL_0_TO_63(X) EIGHT(X, 0) EIGHT(X, 1) EIGHT(X, 2) EIGHT(X, 3) \
                         EIGHT(X, 4) EIGHT(X, 5) EIGHT(X, 6) EIGHT(X, 7)
#define DEFINE_ADDER(n) \
    static long add_##n(id self, SEL selector, long value) { (void)self; (void)selector; return value + (n); }
#define NAME_ADDER(n) add_##n,
OCTAL_0_TO_63(DEFINE_ADDER)
const Adder ADDERS[ADDER_COUNT] = {OCTAL_0_TO_63(NAME_ADDER)};
// clang-format on

// Names stay put for good, since ObjFW keeps the pointers that it is given.
const char *fresh_name(const char *prefix, const char *suffix) {
    static char names[64 << 20];
    static size_t used;
    static long serial;
    char *name = names + used;
    used += (size_t)snprintf(name, sizeof names - used, "%s%ld%s", prefix, serial++, suffix) + 1;
    EXPECT(used < sizeof names);
    return name;
}

SEL fresh_selector(void) { return sel_registerName(fresh_name("addTo", ":")); }

Class begin_class(Class superclass) {
    Class cls = objc_allocateClassPair(superclass, fresh_name("Built", ""), 0);
    EXPECT(cls != Nil);
    return cls;
}

void add_adder(Class cls, SEL selector, long addend) {
    EXPECT(class_addMethod(cls, selector, (IMP)ADDERS[addend], "q24@0:8q16"));
}

void *new_array(long count, size_t element_size) {
    void *array = calloc((size_t)count, element_size);
    EXPECT(array != NULL);
    return array;
}
