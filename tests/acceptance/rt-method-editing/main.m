// Adding, replacing and exchanging methods, and blocks as implementations.
#import <objc/NSObject.h>
#import <objc/message.h>
#include <stdio.h>
#include <stdlib.h>

static void check(const char *what, int holds) { printf("%s: %s\n", what, holds ? "yes" : "no"); }

@interface Clock : NSObject
@end
@implementation Clock
- (int)hour {
    return 1;
}
- (int)minute {
    return 2;
}
- (void)chime {
    puts("chime");
}
@end
@interface Clock (Unwritten)
- (long)offsetBy:(long)hours scale:(double)scale;
- (void)rain;
@end

@interface Alarm : Clock
@end
@implementation Alarm
@end

@interface Barometer : NSObject
@end
@implementation Barometer
- (void)rain {
    printf("Barometer's code, self is of class %s, _cmd is %s\n", object_getClassName(self),
           sel_getName(_cmd));
}
@end

static int ten(id self, SEL _cmd) { return 10; }
static int twenty(id self, SEL _cmd) { return 20; }
static unsigned methodCount(Class cls) {
    unsigned n;
    free(class_copyMethodList(cls, &n));
    return n;
}

int main(void) {
    Class clockClass = [Clock class], alarmClass = [Alarm class];
    Clock *clock = [Clock new], *alarm = [Alarm new];
    Method hour = class_getInstanceMethod(clockClass, @selector(hour));
    IMP firstHour = method_getImplementation(hour);

    check("add over an own method", class_addMethod(clockClass, @selector(hour), (IMP)ten, "i@:"));
    check("add over an inherited method", class_addMethod(alarmClass, @selector(hour), (IMP)ten, "i@:"));
    printf("hours: %d %d\n", [clock hour], [alarm hour]);

    check("replacing an own method returns the old IMP",
          class_replaceMethod(clockClass, @selector(hour), (IMP)twenty, "q@:") == firstHour);
    printf("its types stay %s\n", method_getTypeEncoding(hour));
    check("replacing an inherited method returns NULL",
          class_replaceMethod(alarmClass, @selector(minute), (IMP)twenty, "i@:") == NULL);
    printf("minutes: %d %d\n", [clock minute], [alarm minute]);
    check("method_setImplementation returns the old IMP",
          method_setImplementation(hour, firstHour) == (IMP)twenty);

    Method rain = class_getInstanceMethod([Barometer class], @selector(rain));
    class_addMethod(clockClass, @selector(rain), method_getImplementation(rain),
                    method_getTypeEncoding(rain));
    [alarm rain];
    method_exchangeImplementations(rain, class_getInstanceMethod(clockClass, @selector(chime)));
    [clock chime];
    [[Barometer new] rain];

    long base = 1000;
    IMP fromBlock = imp_implementationWithBlock(
        ^long(Clock *me, long hours, double scale) { return base + (long)(([me hour] + hours) * scale); });
    class_addMethod(clockClass, @selector(offsetBy:scale:), fromBlock, "q@:qd");
    printf("block method: %ld %ld\n", [clock offsetBy:3 scale:1.5], [alarm offsetBy:3 scale:2]);
    method_setImplementation(rain, imp_implementationWithBlock(^(id me, SEL unused) {
                                 printf("block with a spare parameter, on a %s\n", object_getClassName(me));
                             }));
    [[Barometer new] rain];
    check("imp_getBlock of a block IMP", imp_getBlock(fromBlock) != nil);
    check("imp_getBlock of a function", imp_getBlock((IMP)ten) != nil);

    Method missing = class_getInstanceMethod(clockClass, sel_registerName("nowhere"));
    IMP noImp = method_getImplementation(missing);
    check("NULL Method has no IMP or types", !missing && !noImp && !method_getTypeEncoding(missing));
    check("replace with a NULL IMP returns NULL",
          class_replaceMethod(clockClass, @selector(hour), noImp, NULL) == NULL);
    check("set a NULL IMP returns NULL", method_setImplementation(hour, noImp) == NULL);
    check("set on a NULL Method returns NULL", method_setImplementation(missing, (IMP)ten) == NULL);
    method_exchangeImplementations(hour, missing);
    method_exchangeImplementations(missing, hour);
    printf("hour survived: %d\n", [clock hour]);
    unsigned before = methodCount(alarmClass);
    class_replaceMethod(alarmClass, sel_registerName("hollow"), noImp, "v@:");
    printf("NULL IMP for a new selector adds %u method\n", methodCount(alarmClass) - before);
    return 0;
}
