// Listing ivars, properties and methods, and what can be added to a compiled class.
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check(const char *what, int holds) { printf("%s: %s\n", what, holds ? "yes" : "no"); }

@protocol Countable
@end
@protocol Shippable <Countable>
@end
@protocol Fragile
@end

@interface Label : NSObject
@end
@implementation Label
@end

@interface Crate : NSObject <Shippable> {
    Label *stamp;
    int slots;
}
@property (nonatomic, strong) Label *label;
@property (nonatomic) long weight;
@property (weak) id owner;
@property (nonatomic, readonly, getter=cubicMetres) double volume;
@end
@implementation Crate
@end

@interface EmptyCrate : Crate
@end
@implementation EmptyCrate
@end

static int byName(const void *a, const void *b) {
    return strcmp(sel_getName(method_getName(*(const Method *)a)),
                  sel_getName(method_getName(*(const Method *)b)));
}

static void nothing(id self, SEL _cmd) {}

int main(void) {
    Class crate = [Crate class], empty = [EmptyCrate class];
    unsigned n;

    Ivar *ivars = class_copyIvarList(crate, &n);
    for (unsigned i = 0; i < n; i++)
        printf("ivar %s %s at %td\n", ivar_getName(ivars[i]), ivar_getTypeEncoding(ivars[i]),
               ivar_getOffset(ivars[i]));
    check("the list ends in NULL", ivars[n] == NULL);
    free(ivars);

    objc_property_t *properties = class_copyPropertyList(crate, &n);
    for (unsigned i = 0; i < n; i++)
        printf("property %s %s\n", property_getName(properties[i]), property_getAttributes(properties[i]));
    free(properties);

    Method *methods = class_copyMethodList(crate, &n);
    qsort(methods, n, sizeof *methods, byName);
    printf("methods:");
    for (unsigned i = 0; i < n; i++) printf(" %s", sel_getName(method_getName(methods[i])));
    printf("\n");
    free(methods);

    Protocol *__unsafe_unretained *protocols = class_copyProtocolList(crate, &n);
    printf("%u protocol: %s\n", n, protocol_getName(protocols[0]));
    free(protocols);
    check("Crate conforms to Countable", class_conformsToProtocol(crate, @protocol(Countable)));
    check("class_conformsToProtocol looks at superclasses",
          class_conformsToProtocol(empty, @protocol(Shippable)));
    check("+conformsToProtocol: looks at superclasses", [EmptyCrate conformsToProtocol:@protocol(Shippable)]);

    n = 99;
    check("subclass ivar list is NULL", class_copyIvarList(empty, &n) == NULL && n == 0);
    check("subclass property list is NULL", class_copyPropertyList(empty, &n) == NULL && n == 0);
    check("subclass method list is NULL", class_copyMethodList(empty, &n) == NULL && n == 0);
    check("lookup by name sees an inherited ivar", class_getInstanceVariable(empty, "_weight") != NULL);
    check("lookup by name sees an inherited property", class_getProperty(empty, "weight") != NULL);

    size_t size = class_getInstanceSize(crate);
    Crate *older = [Crate new];
    objc_property_attribute_t type = {"T", "i"};
    check("compiled class takes an ivar", class_addIvar(crate, "extra", sizeof(int), 2, "i"));
    check("compiled class takes a method",
          class_addMethod(crate, sel_registerName("seal"), (IMP)nothing, "v@:"));
    check("compiled class takes a property", class_addProperty(crate, "extra", &type, 1));
    check("compiled class takes a protocol", class_addProtocol(crate, @protocol(Fragile)));
    check("an older instance sees them", [older respondsToSelector:sel_registerName("seal")] &&
                                             [older conformsToProtocol:@protocol(Fragile)]);
    check("size unchanged", class_getInstanceSize(crate) == size);
    return 0;
}
