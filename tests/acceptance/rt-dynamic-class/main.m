// A class made at run time, with ivars and properties.
#import <objc/NSObject.h>
#import <objc/message.h>
#include <stdio.h>
#include <stdlib.h>

static void check(const char *what, int holds) { printf("%s: %s\n", what, holds ? "yes" : "no"); }

@interface Machine : NSObject
@end
@implementation Machine
+ (void)initialize {
    printf("initialize %s\n", class_getName(self));
}
- (void)dealloc {
    printf("dealloc %s\n", object_getClassName(self));
}
@end

static double *charge(id robot) {
    Ivar ivar = class_getInstanceVariable(object_getClass(robot), "charge");
    return (double *)((char *)(__bridge void *)robot + ivar_getOffset(ivar));
}
static double drain(id self, SEL _cmd, double amount) { return *charge(self) -= amount; }
static int model(id self, SEL _cmd) { return 9; }

int main(void) {
    check("a name in use is refused", objc_allocateClassPair([NSObject class], "Machine", 0) == Nil);
    Class robot = objc_allocateClassPair([Machine class], "Robot", 0);
    check("found by name before registration", objc_getClass("Robot") != Nil);
    class_addIvar(robot, "mode", sizeof(char), 0, "c");
    class_addIvar(robot, "charge", sizeof(double), 3, "d");
    class_addIvar(robot, "partner", sizeof(id), 3, "@");
    class_addIvar(robot, "joints", sizeof(short), 1, "s");
    check("second ivar of the same name", class_addIvar(robot, "mode", 1, 0, "c"));
    check("ivar on the metaclass", class_addIvar(object_getClass(robot), "shared", 1, 0, "c"));
    class_addMethod(robot, sel_registerName("drain:"), (IMP)drain, "d@:d");
    objc_property_attribute_t chargeAttributes[] = {{"T", "d"}, {"N", ""}, {"V", "charge"}};
    check("property before registration", class_addProperty(robot, "charge", chargeAttributes, 3));

    objc_registerClassPair(robot);
    check("found by name after registration", objc_getClass("Robot") == robot);
    check("ivar after registration", class_addIvar(robot, "late", 1, 0, "c"));
    class_addMethod(object_getClass(robot), sel_registerName("model"), (IMP)model, "i@:");
    objc_property_attribute_t nameAttributes[] = {{"T", "@\"Badge\""}, {"C", ""}, {"N", ""}, {"V", "_badge"}};
    check("property after registration", class_addProperty(robot, "badge", nameAttributes, 4));
    check("second property of the same name", class_addProperty(robot, "badge", chargeAttributes, 3));
    check("the property brought a getter", class_getInstanceMethod(robot, sel_registerName("badge")) != NULL);
    check("the property brought an ivar", class_getInstanceVariable(robot, "_badge") != NULL);

    unsigned n;
    Ivar *ivars = class_copyIvarList(robot, &n);
    for (unsigned i = 0; i < n; i++)
        printf("ivar %s %s at %td\n", ivar_getName(ivars[i]), ivar_getTypeEncoding(ivars[i]),
               ivar_getOffset(ivars[i]));
    free(ivars);
    printf("size %zu\n", class_getInstanceSize(robot));
    objc_property_t *properties = class_copyPropertyList(robot, &n);
    for (unsigned i = 0; i < n; i++)
        printf("property %s %s\n", property_getName(properties[i]), property_getAttributes(properties[i]));
    free(properties);

    @autoreleasepool {
        id one = [robot new];
        printf("starts at %.1f\n", *charge(one));
        *charge(one) = 80;
        printf("drained to %.1f\n",
               ((double (*)(id, SEL, double))objc_msgSend)(one, sel_registerName("drain:"), 12.5));
        printf("model %d\n", ((int (*)(id, SEL))objc_msgSend)(robot, sel_registerName("model")));
        Ivar partner = class_getInstanceVariable(robot, "partner");
        object_setIvar(one, partner, [Machine class]);
        check("object ivar reads back", object_getIvar(one, partner) == [Machine class]);
    }
    objc_disposeClassPair(robot);
    check("found by name after disposal", objc_getClass("Robot") != Nil);

    Class root = objc_allocateClassPair(Nil, "Origin", 0), rootMeta = object_getClass(root);
    objc_registerClassPair(root);
    check("new root has no superclass", class_getSuperclass(root) == Nil);
    check("its metaclass is its own isa", object_getClass(rootMeta) == rootMeta);
    check("its metaclass inherits from it", class_getSuperclass(rootMeta) == root);
    return 0;
}
