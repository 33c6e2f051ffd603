// A message with no method gets three chances: a resolver, another target, and an invocation.
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

@protocol Requests
- (void)wave;
- (NSUInteger)length;
- (double)half:(double)number;
- (void)fly;
@end

@interface Clerk : NSObject
@end

static void wave(id self, SEL _cmd) { puts("1. resolved: a method was added just in time"); }

@implementation Clerk
+ (BOOL)resolveInstanceMethod:(SEL)selector {
    if (selector == @selector(wave)) return class_addMethod(self, selector, (IMP)wave, "v@:");
    return [super resolveInstanceMethod:selector];
}

- (id)forwardingTargetForSelector:(SEL)selector {
    return selector == @selector(length) ? @"four" : nil;
}

- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
    if (selector == @selector(half:)) return [NSMethodSignature signatureWithObjCTypes:"d@:d"];
    return [super methodSignatureForSelector:selector];
}

- (void)forwardInvocation:(NSInvocation *)invocation {
    double number;
    [invocation getArgument:&number atIndex:2];
    number /= 2;
    [invocation setReturnValue:&number];
}
@end

int main(void) {
    @autoreleasepool {
        id<Requests> clerk = (id)[Clerk new];
        [clerk wave];
        printf("2. sent on to a string: %lu\n", [clerk length]);
        printf("3. answered through an invocation: %g\n", [clerk half:5]);
        @try {
            [clerk fly];
        } @catch (NSException *exception) {
            printf("4. unrecognized: %s\n", exception.name.UTF8String);
        }
    }
}
