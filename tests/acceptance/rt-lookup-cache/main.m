// Method lookup, caches that never show, messages to nil, and sends by hand.
#import <objc/NSObject.h>
#import <objc/message.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    long a, b, c, d;
} Survey;

@interface River : NSObject
@end
@implementation River
- (int)depth {
    return 1;
}
- (int)width {
    return 50;
}
- (double)speed {
    return 2.5;
}
- (Survey)survey {
    return (Survey){1, 2, 3, 4};
}
- (id)pick:(id)first or:(id)second {
    return second;
}
+ (int)length {
    return 100;
}
@end

@interface Stream : River
@end
@implementation Stream
@end

@interface Brook : Stream
@end
@implementation Brook
@end

static int two(id self, SEL _cmd) { return 2; }
static int three(id self, SEL _cmd) { return 3; }
static int four(id self, SEL _cmd) { return 4; }
static int nameLength(id self, SEL _cmd) { return (int)strlen(sel_getName(_cmd)); }

// Sends often enough that any cache is warm before the next change.
static void report(const char *title, River *river, River *stream, River *brook) {
    for (int i = 0; i < 100; i++) {
        [river depth];
        [stream depth];
        [brook depth];
    }
    printf("%s: %d %d %d\n", title, [river depth], [stream depth], [brook depth]);
}

int main(void) {
    River *river = [River new], *stream = [Stream new], *brook = [Brook new];
    Method depth = class_getInstanceMethod([River class], @selector(depth));
    report("inherited", river, stream, brook);
    method_setImplementation(depth, (IMP)two);
    report("top method set", river, stream, brook);
    class_addMethod([Stream class], @selector(depth), (IMP)three, "i@:");
    report("override added in the middle", river, stream, brook);
    class_replaceMethod([Stream class], @selector(depth), (IMP)four, "i@:");
    report("override replaced", river, stream, brook);
    method_exchangeImplementations(depth, class_getInstanceMethod([River class], @selector(width)));
    report("top method exchanged", river, stream, brook);

    printf("class method: %d", [Brook length]);
    class_addMethod(object_getClass([Stream class]), @selector(length), (IMP)two, "i@:");
    printf(" then %d\n", [Brook length]);

    SEL late = sel_registerName("late");
    printf("missing method: %d", (int)[brook respondsToSelector:late]);
    class_addMethod([River class], late, (IMP)two, "i@:");
    printf(" then %d\n", (int)[brook respondsToSelector:late]);

    int (*sendInt)(id, SEL) = (int (*)(id, SEL))objc_msgSend;
    SEL many[1000];
    for (int i = 0; i < 1000; i++) {
        char name[16];
        snprintf(name, sizeof name, "m%d", i);
        many[i] = sel_registerName(name);
        class_addMethod([River class], many[i], (IMP)nameLength, "i@:");
    }
    long sum = 0;
    for (int round = 0; round < 3; round++)
        for (int i = 0; i < 1000; i++) sum += sendInt(brook, many[i]);
    printf("1000 selectors, 3 rounds: %ld\n", sum);

    printf("objc_msgSend: %d %.1f %d\n", sendInt(brook, @selector(depth)),
           ((double (*)(id, SEL))objc_msgSend)(brook, @selector(speed)),
           sendInt([River class], @selector(length)));
    printf("performSelector: %s\n", object_getClassName([river performSelector:@selector(pick:or:)
                                                                    withObject:stream
                                                                    withObject:brook]));

    River *none = nil;
    Survey real = [brook survey], zero = [none survey];
    printf("struct: %ld %ld\n", real.a, real.d);
    printf("nil: %d %.1f %d, struct %ld %ld\n", [none depth], [none speed], [none pick:river or:river] == nil,
           zero.a, zero.d);
    return 0;
}
