// Exchanged methods: reaching the original, undoing, nesting, and swizzling in +initialize.
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>

static void swizzle(Class cls, SEL original, SEL replacement) {
    Method old = class_getInstanceMethod(cls, original), new = class_getInstanceMethod(cls, replacement);
    if (class_addMethod(cls, original, method_getImplementation(new), method_getTypeEncoding(new)))
        class_replaceMethod(cls, replacement, method_getImplementation(old), method_getTypeEncoding(old));
    else
        method_exchangeImplementations(old, new);
}

@interface Parcel : NSObject
@end
@implementation Parcel
- (void)post {
    printf("posted as %s\n", sel_getName(_cmd));
}
- (void)paper_post {
    printf("paper, ");
    [self paper_post];
}
- (void)box_post {
    printf("box, ");
    [self box_post];
}
@end

// A subclass that calls [super load] makes the exchange happen a second time.
@interface Gate : NSObject
@end
@implementation Gate
+ (void)load {
    swizzle(objc_getClass("Gate"), @selector(state), @selector(otherState));
}
- (const char *)state {
    return "as written";
}
- (const char *)otherState {
    return "swizzled";
}
@end
@interface SideGate : Gate
@end
@implementation SideGate
+ (void)load {
    printf("before [super load]: %s\n", [[Gate new] state]);
    [super load];
    printf("after [super load]: %s\n", [[Gate new] state]);
}
@end

// Superclass and subclasses each swizzle -call in +initialize.
@interface Bird : NSObject
@end
@implementation Bird
+ (void)initialize {
    if (self == [Bird self]) swizzle(self, @selector(call), @selector(whistle));
}
- (const char *)call {
    return "Bird call";
}
- (const char *)whistle {
    return "Bird whistle";
}
@end

@interface Crow : Bird
@end
@implementation Crow
+ (void)initialize {
    swizzle(self, @selector(call), @selector(caw));
}
- (const char *)caw {
    return "Crow caw";
}
@end

@interface Owl : Bird
@end
@implementation Owl
+ (void)initialize {
    swizzle(self, @selector(call), @selector(hoot));
}
- (const char *)call {
    return "Owl call";
}
- (const char *)hoot {
    return "Owl hoot";
}
@end

int main(void) {
    Parcel *parcel = [Parcel new];
    [parcel post];
    swizzle([Parcel class], @selector(post), @selector(paper_post));
    [parcel post];
    swizzle([Parcel class], @selector(post), @selector(box_post));
    [parcel post];
    swizzle([Parcel class], @selector(post), @selector(box_post));
    [parcel post];
    swizzle([Parcel class], @selector(post), @selector(paper_post));
    [parcel post];

    Crow *crow = [Crow new];
    Owl *owl = [Owl new];
    printf("bird call: %s\n", [[Bird new] call]);
    printf("crow call: %s; crow caw: %s\n", [crow call], [crow caw]);
    printf("owl call: %s; owl hoot: %s\n", [owl call], [owl hoot]);
    return 0;
}
