// When +initialize is sent, in what order, and what does not set it off.
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>
#include <stdlib.h>

@interface Instrument : NSObject
- (void)tune;
@end
@implementation Instrument
+ (void)initialize {
    printf("Instrument's code runs for %s%s\n", class_getName(self),
           self == [Instrument self] ? " (guard passes)" : "");
}
- (void)tune {
}
@end

@interface Strings : Instrument
@end
@implementation Strings
@end

@interface Cello : Strings
@end
@implementation Cello
+ (void)initialize {
    puts("Cello's code runs");
}
@end

@interface Horn : Instrument
@end
@implementation Horn
+ (void)initialize {
    puts("Horn's own code runs");
}
@end
@interface Horn (Muted)
@end
@implementation Horn (Muted)
+ (void)initialize {
    printf("Horn(Muted)'s code runs for %s\n", class_getName(self));
}
@end

@interface Bugle : Horn
@end
@implementation Bugle
@end

@interface Drum : Instrument
@end
@implementation Drum
@end

@interface Gong : NSObject
@end
@implementation Gong
+ (void)initialize {
    puts("Gong's code runs");
}
@end

@interface Unplayed : NSObject
@end
@implementation Unplayed
+ (void)initialize {
    puts("Unplayed must never be initialized");
}
@end

static void nothing(id self, SEL _cmd) {}

int main(void) {
    puts("-- inspecting");
    Class cello = objc_getClass("Cello");
    class_getName(cello);
    class_getInstanceSize(cello);
    class_getInstanceMethod(cello, @selector(tune));
    class_respondsToSelector(cello, @selector(tune));
    class_addMethod(cello, sel_registerName("pluck"), (IMP)nothing, "v@:");
    free(class_copyMethodList(cello, NULL));
    puts("-- first message to Cello");
    [Cello class];
    puts("-- later messages");
    [[Cello new] tune];
    [[Strings new] tune];
    [[Instrument new] tune];
    puts("-- first message to Bugle");
    (void)[Bugle alloc];
    puts("-- asking for an IMP of Drum");
    class_getMethodImplementation(objc_getClass("Drum"), @selector(tune));
    puts("-- initialize sent by hand as the first message");
    [Gong initialize];
    return 0;
}
