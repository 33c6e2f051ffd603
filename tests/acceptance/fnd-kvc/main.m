// Key-value coding tries accessors, then ivars, then the undefined-key methods.
#import <Foundation/Foundation.h>
#import <objc/runtime.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

@interface Planet : NSObject {
    NSString *_star, *star; // the underscored one is preferred
    NSString *ring;
    int _moons;
}
@property (nonatomic, copy) NSString *name;
@property (nonatomic) double gravity;
@end
@implementation Planet
- (void)setName:(NSString *)name {
    puts("setter runs");
    _name = [name copy];
}
- (BOOL)isRocky {
    return YES;
}
- (void)dump {
    printf("_star %s, star %s, ring %s, _moons %d\n", _star.UTF8String, star ? "set" : "nil", ring.UTF8String,
           _moons);
}
@end

static void attempt(void (^action)(void)) {
    @try {
        action();
        puts("no exception");
    } @catch (NSException *e) {
        const char *tail = strstr(e.reason.UTF8String, "> ");
        printf("%s: %s\n", e.name.UTF8String, tail ? tail + 2 : e.reason.UTF8String);
    }
}

static NSString *tailOf(id self, SEL _cmd) { return @"dust"; }
static void setTail(id self, SEL _cmd, NSString *tail) { printf("added setter got %s\n", tail.UTF8String); }

int main(void) {
    @autoreleasepool {
        Planet *planet = [Planet new];
        [planet setValue:@"Kepler" forKey:@"name"];
        [planet setValue:@3.75 forKey:@"gravity"];
        [planet setValue:@"Vega" forKey:@"star"];
        [planet setValue:@"ice" forKey:@"ring"];
        [planet setValue:@4 forKey:@"moons"];
        [planet dump];
        printf("%s %.2f %d %d %s\n", [[planet valueForKey:@"name"] UTF8String],
               [[planet valueForKey:@"gravity"] doubleValue], [[planet valueForKey:@"moons"] intValue],
               (int)[[planet valueForKey:@"rocky"] boolValue], [[planet valueForKey:@"ring"] UTF8String]);
        attempt(^{ [planet valueForKey:@"oceans"]; });
        attempt(^{ [planet setValue:@1 forKey:@"oceans"]; });
        attempt(^{ [planet setValue:nil forKey:@"gravity"]; });

        Class cls = objc_allocateClassPair([NSObject class], "Comet", 0);
        class_addIvar(cls, "title", sizeof(id), log2(sizeof(id)), "@");
        objc_registerClassPair(cls);
        objc_property_attribute_t attributes[] = {{"T", "@\"NSString\""}, {"C", ""}, {"N", ""}};
        class_addProperty(cls, "tail", attributes, 3);
        class_addProperty(cls, "orbit", attributes, 3);
        class_addMethod(cls, NSSelectorFromString(@"tail"), (IMP)tailOf, "@@:");
        class_addMethod(cls, NSSelectorFromString(@"setTail:"), (IMP)setTail, "v@:@");

        id comet = [cls alloc];
        @autoreleasepool {
            [comet setValue:[NSString stringWithFormat:@"long-period comet number %d", 67] forKey:@"title"];
        }
        [comet setValue:@"gas" forKey:@"tail"];
        printf("%s, %s\n", [[comet valueForKey:@"title"] UTF8String],
               [[comet valueForKey:@"tail"] UTF8String]);
        attempt(^{ [comet valueForKey:@"orbit"]; });
    }
    return 0;
}
