// Objects, classes and metaclasses, and the methods that walk them.
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>

static void check(const char *what, int holds) { printf("%s: %s\n", what, holds ? "yes" : "no"); }

@interface Vessel : NSObject {
    char flag;
}
- (void)sail;
+ (void)launch;
@end
@implementation Vessel
- (void)sail {
}
+ (void)launch {
}
@end

@interface Ferry : Vessel {
    char decks;
}
@end
@implementation Ferry
@end

@interface Tanker : Vessel {
    double tonnes;
    int crew;
}
@end
@implementation Tanker
@end

@interface NSObject (Identify)
- (void)identify;
@end
@implementation NSObject (Identify)
- (void)identify {
    printf("identify reached by %s %s\n",
           class_isMetaClass(object_getClass(self)) ? "the class" : "an instance of",
           object_getClassName(self));
}
@end

static void put(Class c) { printf(" %s%s", class_isMetaClass(c) ? "meta-" : "", class_getName(c)); }

int main(void) {
    Ferry *ferry = [Ferry new];
    Class cls = object_getClass(ferry), meta = object_getClass(cls);

    printf("isa chain:");
    Class c = cls;
    for (int i = 0; i < 4; i++, c = object_getClass(c)) put(c);
    printf("\nsuperclass chain:");
    for (c = cls; c; c = class_getSuperclass(c)) put(c);
    printf("\nmetaclass superclass chain:");
    for (c = meta; c; c = class_getSuperclass(c)) put(c);
    printf("\n");
    check("objc_getMetaClass finds the metaclass", objc_getMetaClass("Ferry") == meta);

    check("class holds -sail", class_getInstanceMethod(cls, @selector(sail)) != NULL);
    check("class holds +launch", class_getInstanceMethod(cls, @selector(launch)) != NULL);
    check("metaclass holds -sail", class_getInstanceMethod(meta, @selector(sail)) != NULL);
    check("class method is the metaclass's instance method",
          class_getClassMethod(cls, @selector(launch)) == class_getInstanceMethod(meta, @selector(launch)));
    [ferry identify];
    [(id)cls identify];

    check("+class answers the class itself", [cls class] == cls);
    check("ferry is a kind of Vessel", [ferry isKindOfClass:[Vessel class]]);
    check("ferry is a member of Vessel", [ferry isMemberOfClass:[Vessel class]]);
    check("ferry is a kind of Tanker", [ferry isKindOfClass:[Tanker class]]);
    check("Ferry is a kind of Ferry", [(id)cls isKindOfClass:cls]);
    check("Ferry is a kind of NSObject", [(id)cls isKindOfClass:[NSObject class]]);
    check("Ferry is a member of its metaclass", [(id)cls isMemberOfClass:meta]);
    check("NSObject is a member of NSObject", [(id)[NSObject class] isMemberOfClass:[NSObject class]]);
    check("Ferry is a subclass of Ferry", [Ferry isSubclassOfClass:cls]);

    printf("sizes: %zu %zu %zu %zu\n", class_getInstanceSize([NSObject class]),
           class_getInstanceSize([Vessel class]), class_getInstanceSize(cls),
           class_getInstanceSize([Tanker class]));
    printf("version: %d", class_getVersion(cls));
    class_setVersion(cls, 12);
    printf(" then %d, superclass still %d\n", class_getVersion(cls), class_getVersion([Vessel class]));
    printf("Nil: name %s, size %zu\n", class_getName(Nil), class_getInstanceSize(Nil));
    check("unknown name gives Nil", objc_getClass("Submarine") == Nil);
    return 0;
}
