// Weak references, the order of deallocation, and autorelease pools.
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>

static void check(const char *what, int holds) { printf("%s: %s\n", what, holds ? "yes" : "no"); }

static __weak id watched;
static char key;

@interface Part : NSObject {
  @public
    const char *name;
}
@end
@implementation Part
- (void)dealloc {
    printf("%s freed, the weak reference is %s\n", name, watched ? "set" : "nil");
}
@end

static Part *newPart(const char *name) __attribute__((ns_returns_retained));
static Part *newPart(const char *name) {
    Part *part = [Part new];
    part->name = name;
    return part;
}

@interface Cycle : NSObject {
  @public
    Part *frame;
}
@end
@implementation Cycle
- (void)dealloc {
    printf("Cycle dealloc, still has its %s\n", frame->name);
}
@end

@interface Tandem : Cycle {
  @public
    Part *saddle;
}
@end
@implementation Tandem
- (void)dealloc {
    @autoreleasepool {
        Part *bell = objc_getAssociatedObject(self, &key);
        printf("Tandem dealloc, still has its %s, weak reference is %s\n", bell->name,
               watched ? "set" : "nil");
    }
}
@end

@interface Puncture : NSObject {
  @public
    int number;
}
@end
@implementation Puncture
- (void)dealloc {
    printf("puncture %d freed\n", number);
}
@end

@interface Rider : NSObject
@property (nonatomic, weak) id mount;
@end
@implementation Rider
@end

int main(void) {
    NSObject *first = [NSObject new], *second = [NSObject new];
    __weak id direct = first, copied = direct, moved = first;
    __weak id crowd[50];
    for (int i = 0; i < 50; i++) crowd[i] = first;
    Rider *rider = [Rider new], *early = [Rider new];
    @autoreleasepool {
        rider.mount = first;
        early.mount = first;
        check("all see the object",
              direct == first && copied == first && crowd[49] == first && rider.mount == first);
    }
    early = nil; // a weak reference may die before its referent
    moved = second;
    first = nil;
    int left = 0;
    for (int i = 0; i < 50; i++) left += crowd[i] != nil;
    printf("after the last release: %d %d %d, %d of 50 left\n", direct != nil, copied != nil,
           rider.mount != nil, left);
    check("the reassigned reference is untouched", moved != nil && moved == second);

    Tandem *tandem = [Tandem new];
    tandem->frame = newPart("frame");
    tandem->saddle = newPart("saddle");
    objc_setAssociatedObject(tandem, &key, newPart("bell"), OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    watched = tandem;
    puts("releasing");
    tandem = nil;
    puts("released");

    @autoreleasepool {
        __autoreleasing Puncture *outer = [Puncture new];
        outer->number = 1;
        @autoreleasepool {
            __autoreleasing Puncture *older = [Puncture new], *newer = [Puncture new];
            printf("a new object is zeroed: %d\n", newer->number == 0);
            older->number = 2;
            newer->number = 3;
        }
        puts("inner pool drained");
    }
    return 0;
}
