// An NSAutoreleasePool that lacks the marker method keeps the pools itself, and the runtime uses it.
// flags: -fno-objc-arc
// flavours: gnustep
#include "../runtime/mortal.h"

static id pooled[8];
static int pooled_count;

@interface NSAutoreleasePool : NSObject {
    int floor;
}
@end
@implementation NSAutoreleasePool
+ (void)addObject:(id)object {
    note("add");
    pooled[pooled_count++] = object;
}
- (id)init {
    note("push");
    floor = pooled_count;
    return self;
}
- (oneway void)release {
    note("pop");
    while (pooled_count > floor) [pooled[--pooled_count] release];
    [self dealloc];
}
@end

int main(void) {
    @autoreleasepool {
        objc_autoreleaseReturnValue([Mortal new]);
        @autoreleasepool {
            objc_autorelease([Mortal new]);
        }
        CHECK_DEATHS(1);
    }
    CHECK_DEATHS(1);
    CHECK_LOG("push add push add pop pop");
}
