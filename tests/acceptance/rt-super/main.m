// A send to super keeps the receiver and starts the search above the class it was written in.
#import <objc/NSObject.h>
#import <objc/message.h>
#include <stdio.h>

@interface Account : NSObject
@end
@implementation Account
- (int)fee {
    return 1;
}
+ (void)open {
    printf("Account opens for %s\n", class_getName(self));
}
@end

@interface Savings : Account
@end
@implementation Savings
- (instancetype)init {
    if ((self = [super init]))
        printf("self class %s, super class %s, self superclass %s, super superclass %s\n",
               class_getName([self class]), class_getName([super class]), class_getName([self superclass]),
               class_getName([super superclass]));
    return self;
}
- (int)fee {
    return 10 + [super fee];
}
+ (void)open {
    printf("Savings opens, super class is %s\n", class_getName([super class]));
    [super open];
}
@end

@interface Junior : Savings
@end
@implementation Junior
- (int)fee {
    return 100 + [super fee];
}
@end

@interface Savings (Plain)
@end
@implementation Savings (Plain)
- (int)plainFee {
    return [super fee];
}
@end

static int five(id self, SEL _cmd) { return 5; }

int main(void) {
    Savings *savings = [Savings new];
    Junior *junior = [Junior new];
    printf("fees: %d %d\n", [savings fee], [junior fee]);
    printf("super in a category: %d\n", [junior plainFee]);
    [Junior open];

    int (*sendSuper)(struct objc_super *, SEL) = (int (*)(struct objc_super *, SEL))objc_msgSendSuper;
    Class starts[] = {[Junior class], [Savings class], [Account class]};
    for (int i = 0; i < 3; i++) {
        struct objc_super from = {junior, starts[i]};
        printf("objc_msgSendSuper from %s: %d\n", class_getName(starts[i]), sendSuper(&from, @selector(fee)));
    }

    class_replaceMethod([Account class], @selector(fee), (IMP)five, "i@:");
    printf("super sees a replaced method: %d\n", [junior fee]);
    return 0;
}
