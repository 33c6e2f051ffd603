// Fast and full forwarding, of instance and class messages.
#import <Foundation/Foundation.h>
#import <objc/message.h>
#include <stdio.h>

@interface Cook : NSObject
@property (nonatomic) int speed;
@end
@implementation Cook
- (int)fry:(int)eggs {
    printf("  %s fries %d\n", object_getClassName(self), eggs);
    return eggs * 2;
}
- (double)stir:(double)litres times:(int)n {
    printf("  cook %d stirs\n", _speed);
    return litres * n * _speed;
}
+ (int)openingHour {
    return 11;
}
+ (int)tablesFor:(int)guests {
    return guests / 4;
}
@end

@interface Waiter : NSObject
@property (nonatomic, strong) Cook *first, *second;
@end
@interface Waiter (Unwritten)
- (int)fry:(int)eggs;
- (double)stir:(double)litres times:(int)n;
- (void)complain:(NSString *)text;
+ (int)openingHour;
+ (int)tablesFor:(int)guests;
@end

@implementation Waiter
+ (BOOL)resolveInstanceMethod:(SEL)sel {
    if (sel_isEqual(sel, @selector(fry:))) puts("  resolver");
    return NO;
}
- (id)forwardingTargetForSelector:(SEL)sel {
    printf("  target for %s\n", sel_getName(sel));
    if (sel_isEqual(sel, @selector(fry:))) return _first;
    if (sel_isEqual(sel, @selector(complain:))) return self; // same as nil
    return [super forwardingTargetForSelector:sel];
}
- (NSMethodSignature *)methodSignatureForSelector:(SEL)sel {
    printf("  signature for %s\n", sel_getName(sel));
    if (sel_isEqual(sel, @selector(complain:))) return [NSMethodSignature signatureWithObjCTypes:"v@:@"];
    return [_first methodSignatureForSelector:sel];
}
- (void)forwardInvocation:(NSInvocation *)invocation {
    printf("  invocation of %s: %lu arguments, returns %s, target is self: %d\n",
           sel_getName(invocation.selector), (unsigned long)invocation.methodSignature.numberOfArguments,
           invocation.methodSignature.methodReturnType, invocation.target == self);
    if ([_first respondsToSelector:invocation.selector]) {
        [invocation invokeWithTarget:_first];
        int n;
        [invocation getArgument:&n atIndex:3];
        n++;
        [invocation setArgument:&n atIndex:3];
        [invocation invokeWithTarget:_second];
    } else {
        __unsafe_unretained NSString *text;
        [invocation getArgument:&text atIndex:2];
        printf("  ignoring \"%s\"\n", text.UTF8String);
    }
}
+ (id)forwardingTargetForSelector:(SEL)sel {
    printf("  class target for %s\n", sel_getName(sel));
    return sel_isEqual(sel, @selector(openingHour)) ? [Cook class] : nil;
}
+ (NSMethodSignature *)methodSignatureForSelector:(SEL)sel {
    printf("  class signature for %s\n", sel_getName(sel));
    return [Cook methodSignatureForSelector:sel];
}
+ (void)forwardInvocation:(NSInvocation *)invocation {
    [invocation invokeWithTarget:[Cook class]];
    int tables;
    [invocation getReturnValue:&tables];
    printf("  class invocation gave %d\n", tables);
    tables += 100;
    [invocation setReturnValue:&tables];
}
@end

int main(void) {
    @autoreleasepool {
        Waiter *waiter = [Waiter new];
        waiter.first = [Cook new];
        waiter.second = [Cook new];
        waiter.first.speed = 1;
        waiter.second.speed = 10;
        printf("fast: %d\n", [waiter fry:3]);
        printf("full, last result wins: %.1f\n", [waiter stir:1.5 times:2]);
        [waiter performSelector:@selector(complain:) withObject:@"cold soup"];
        printf("responds to a forwarded selector: %d\n",
               (int)[waiter respondsToSelector:@selector(complain:)]);
        printf("class fast: %d\n", [Waiter openingHour]);
        printf("class full: %d\n", [Waiter tablesFor:12]);

        IMP imp = class_getMethodImplementation([Waiter class], @selector(complain:));
        puts("calling the IMP of a missing method");
        ((void (*)(id, SEL, id))imp)(waiter, @selector(complain:), @"no spoon");
    }
    return 0;
}
