// Resolving missing instance and class methods.
#import <objc/NSObject.h>
#import <objc/message.h>
#include <stdio.h>
#include <string.h>

static void check(const char *what, int holds) { printf("%s: %s\n", what, holds ? "yes" : "no"); }

static int seven(id self, SEL _cmd) { return 7; }
static int ours(SEL sel) { return strncmp(sel_getName(sel), "wish", 4) == 0; }

@interface Genie : NSObject
@end
@interface Genie (Unwritten)
- (int)wishGold;
- (int)wishQuietly;
- (int)wishLater;
- (int)wishNever;
+ (int)wishPalace;
+ (int)wishMoon;
@end

@implementation Genie
+ (BOOL)resolveInstanceMethod:(SEL)sel {
    if (!ours(sel)) return [super resolveInstanceMethod:sel];
    printf("  instance resolver of %s: %s\n", class_getName(self), sel_getName(sel));
    if (sel_isEqual(sel, @selector(wishNever))) return YES; // claims success, adds nothing
    class_addMethod(self, sel, (IMP)seven, "i@:");
    return !sel_isEqual(sel, @selector(wishQuietly)); // adds it, claims failure
}
+ (BOOL)resolveClassMethod:(SEL)sel {
    if (!ours(sel)) return [super resolveClassMethod:sel];
    printf("  class resolver of %s: %s, self is a metaclass: %d\n", class_getName(self), sel_getName(sel),
           (int)class_isMetaClass(self));
    if (sel_isEqual(sel, @selector(wishMoon))) return NO;
    return class_addMethod(object_getClass(self), sel, (IMP)seven, "i@:");
}
@end

@interface Djinn : Genie
@end
@implementation Djinn
@end

int main(void) {
    Genie *genie = [Genie new];
    Djinn *djinn = [Djinn new];
    Class cls = [Genie class];
    printf("first send: %d\n", [genie wishGold]);
    printf("second send: %d\n", [genie wishGold]);
    printf("inherited: %d\n", [djinn wishGold]);
    printf("resolver said NO: %d\n", [djinn wishQuietly]);
    check("respondsToSelector: resolves", [genie respondsToSelector:@selector(wishLater)]);

    check("resolver said YES, so it responds", class_respondsToSelector(cls, @selector(wishNever)));
    check("asked again", class_respondsToSelector(cls, @selector(wishNever)));
    check("class_getInstanceMethod finds it", class_getInstanceMethod(cls, @selector(wishNever)) != NULL);

    printf("class send: %d\n", [Genie wishPalace]);
    printf("class send again: %d\n", [Djinn wishPalace]);
    check("class responds to wishMoon", [Genie respondsToSelector:@selector(wishMoon)]);
    return 0;
}
