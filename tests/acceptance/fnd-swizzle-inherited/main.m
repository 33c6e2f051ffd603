// Swizzling an inherited or a missing method: the traps and the safe form.
#import <Foundation/Foundation.h>
#import <objc/runtime.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static void addOrExchange(Class cls, SEL original, SEL hook) {
    Method old = class_getInstanceMethod(cls, original), new = class_getInstanceMethod(cls, hook);
    if (class_addMethod(cls, original, method_getImplementation(new), method_getTypeEncoding(new)))
        class_replaceMethod(cls, hook, method_getImplementation(old), method_getTypeEncoding(old));
    else
        method_exchangeImplementations(old, new);
}

@interface Door : NSObject
@end
@implementation Door
- (void)open {
    puts("door opens");
}
- (void)shut {
    puts("door shuts");
}
@end
@interface Door (Unwritten)
- (void)slam;
- (void)creak;
@end

static int depth;

@interface Hatch : Door
@end
@implementation Hatch
+ (void)load {
    static dispatch_once_t once;
    dispatch_once(&once, ^{ addOrExchange(self, @selector(shut), @selector(logged_shut)); });
}
- (void)logged_open {
    puts("hook before opening");
    [self logged_open];
}
- (void)logged_shut {
    puts("hook before shutting");
    [self logged_shut];
}
- (void)logged_slam {
    if (++depth < 50) [self logged_slam];
}
- (void)logged_creak {
    puts("hook before creaking");
    [self logged_creak];
}
@end

static atomic_int onceRuns, sawUnfinished;
static int finished;
static void *race(void *unused) {
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        onceRuns++;
        usleep(50000);
        finished = 1;
    });
    if (!finished) sawUnfinished++;
    return NULL;
}

int main(void) {
    @autoreleasepool {
        Door *door = [Door new], *hatch = [Hatch new];
        Class cls = [Hatch class];

        puts("-- add-or-exchange, guarded against a second +load");
        [Hatch load];
        [hatch shut];
        [door shut];

        puts("-- plain exchange of an inherited method");
        method_exchangeImplementations(class_getInstanceMethod(cls, @selector(open)),
                                       class_getInstanceMethod(cls, @selector(logged_open)));
        [hatch open];
        @try {
            [door open];
        } @catch (NSException *e) {
            const char *reason = e.reason.UTF8String;
            printf("%.*s\n", (int)(strstr(reason, " 0x") - reason), reason);
        }

        puts("-- no original anywhere");
        addOrExchange(cls, @selector(slam), @selector(logged_slam));
        [hatch slam];
        printf("the hook called itself until stopped at %d\n", depth);

        puts("-- no original, with a stub");
        Method hook = class_getInstanceMethod(cls, @selector(logged_creak));
        class_addMethod(cls, @selector(creak), method_getImplementation(hook), method_getTypeEncoding(hook));
        method_setImplementation(hook, imp_implementationWithBlock(^(id me) { puts("stub"); }));
        [hatch creak];

        pthread_t threads[4];
        for (int i = 0; i < 4; i++) pthread_create(&threads[i], NULL, race, NULL);
        for (int i = 0; i < 4; i++) pthread_join(threads[i], NULL);
        printf("dispatch_once ran %d time, %d threads got past it early\n", onceRuns, sawUnfinished);
    }
    return 0;
}
