// An unrecognised selector: the steps before it, the exception, and how that unwinds.
#import <Foundation/Foundation.h>
#import <objc/runtime.h>
#include <stdio.h>
#include <string.h>

static int ours(SEL sel) { return strncmp(sel_getName(sel), "fly", 3) == 0; }
static void trace(const char *step, SEL sel) {
    if (ours(sel)) printf("  %s\n", step);
}

@interface Penguin : NSObject
@end
@interface Penguin (Unwritten)
- (void)flySouth;
- (void)flyWithSignature;
+ (void)flyTogether;
@end

@implementation Penguin
+ (BOOL)resolveInstanceMethod:(SEL)sel {
    trace("resolveInstanceMethod:", sel);
    return NO;
}
+ (BOOL)resolveClassMethod:(SEL)sel {
    trace("resolveClassMethod:", sel);
    return NO;
}
- (id)forwardingTargetForSelector:(SEL)sel {
    trace("forwardingTargetForSelector:", sel);
    return nil;
}
- (NSMethodSignature *)methodSignatureForSelector:(SEL)sel {
    trace("methodSignatureForSelector:", sel);
    if (sel_isEqual(sel, @selector(flyWithSignature)))
        return [NSMethodSignature signatureWithObjCTypes:"v@:"];
    return [super methodSignatureForSelector:sel];
}
- (void)forwardInvocation:(NSInvocation *)invocation {
    trace("forwardInvocation:", invocation.selector);
    [super forwardInvocation:invocation];
}
- (void)doesNotRecognizeSelector:(SEL)sel {
    trace("doesNotRecognizeSelector:", sel);
    [super doesNotRecognizeSelector:sel];
}
@end

@interface Penguin (Tagged)
@property (nonatomic, copy) NSString *tag;
@end
@implementation Penguin (Tagged)
@dynamic tag; // only silences the warning: a category property gets no accessors either way
@end

// Prints the exception, with the receiver's address replaced by a word.
static void attempt(id receiver, void (^action)(void)) {
    @try {
        action();
        puts("no exception");
    } @catch (NSException *e) {
        char address[32];
        snprintf(address, sizeof address, "%p", (__bridge void *)receiver);
        const char *reason = e.reason.UTF8String, *at = strstr(reason, address);
        printf("%s: ", e.name.UTF8String);
        if (at)
            printf("%.*sRECEIVER%s\n", (int)(at - reason), reason, at + strlen(address));
        else
            puts(reason);
    } @finally {
        puts("--");
    }
}

int main(void) {
    @autoreleasepool {
        Penguin *penguin = [Penguin new];
        attempt(penguin, ^{ [penguin flySouth]; });
        attempt(penguin, ^{ [penguin flyWithSignature]; });
        attempt([Penguin class], ^{ [Penguin flyTogether]; });
        printf("category property listed: %d, has an ivar: %d\n",
               class_getProperty([Penguin class], "tag") != NULL,
               class_getInstanceVariable([Penguin class], "_tag") != NULL);
        attempt(penguin, ^{ penguin.tag = @"P-17"; });
        attempt(penguin, ^{ [NSException raise:@"ThinIce" format:@"only %d cm", 3]; });
    }
    return 0;
}
