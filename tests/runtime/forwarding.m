// What happens to a message that has no method: the resolvers, then each stage of forwarding.
// flags: -fno-objc-arc
#include "runtime_check.h"

#include <selkie/forward.h>

typedef struct {
    char c[3];
} Tiny;
typedef struct {
    long n;
    double d;
} Mixed;
typedef struct {
    float f[4];
} Floats;
typedef struct {
    long n[6];
} Big;

@interface Resolver : NSObject
@end
@implementation Resolver
+ (BOOL)resolveInstanceMethod:(SEL)sel {
    note("-%s", sel_getName(sel));
    if (sel == @selector(late)) class_addMethod(self, sel, (IMP)return_one, "i@:");
    return sel != @selector(late); // the answer is ignored
}
+ (BOOL)resolveClassMethod:(SEL)sel {
    note("+%s", sel_getName(sel));
    return class_addMethod(object_getClass(self), sel, (IMP)return_two, "i@:");
}
@end

@interface Target : NSObject
@end
@implementation Target
- (Tiny)tiny:(Tiny)value {
    return value;
}
- (Mixed)mixed:(Mixed)value {
    return value;
}
- (Floats)floats:(Floats)value {
    return value;
}
- (Big)big:(Big)value {
    return value;
}
- (long double)wide:(long double)value {
    return value;
}
- (id)receiver {
    return self;
}
- (void)fail {
    @throw self;
}
@end

@interface Relay : NSObject
@property (assign) id next;
@end
@implementation Relay
+ (id)forwardingTargetForSelector:(SEL)sel {
    return [[Target new] autorelease];
}
- (id)forwardingTargetForSelector:(SEL)sel {
    return _next;
}
@end

static id relay_to(id next) {
    Relay *relay = [[Relay new] autorelease];
    relay.next = next;
    return relay;
}

static void test_resolvers(void) {
    id object = [[Resolver new] autorelease];
    CHECK_EQ(SEND(int, object, @selector(late)), 1);
    CHECK_EQ(SEND(int, object, @selector(late)), 1);
    CHECK_EQ(SEND(int, [Resolver class], @selector(late)), 2);
    CHECK_LOG("-late +late");

    CHECK(![object respondsToSelector:@selector(never)]);
    CHECK_EQ(class_getMethodImplementation([Resolver class], @selector(never)), _objc_msgForward);
    CHECK_LOG("-never");
    CHECK(!class_getInstanceMethod([Resolver class], @selector(never)));
    CHECK_LOG("-never");
}

static void test_every_kind_of_value_reaches_the_target(void) {
    Target *target = [[Target new] autorelease], *relay = relay_to(relay_to(target));
    for (int round = 0; round < 2; round++) {
        CHECK_EQ([relay receiver], target);
        CHECK([relay tiny:(Tiny){{1, 2, 3}}].c[2] == 3);
        Mixed mixed = [relay mixed:(Mixed){4, 5}];
        CHECK(mixed.n == 4 && mixed.d == 5);
        CHECK([relay floats:(Floats){{1, 2, 3, 4}}].f[3] == 4);
        CHECK([relay big:(Big){{1, 2, 3, 4, 5, 6}}].n[5] == 6);
        CHECK([relay wide:1.5L] == 1.5L);
    }
    CHECK(![relay respondsToSelector:@selector(receiver)]);
    CHECK_EQ(((id(*)(id, SEL))_objc_msgForward)(relay, @selector(self)), [(Relay *)relay next]);
    CHECK([SEND(id, [Relay class], @selector(receiver)) isKindOfClass:[Target class]]);
}

static void test_exceptions_unwind_through_forwarding(void) {
    Target *target = [[Target new] autorelease];
    @try {
        [relay_to(target) fail];
    } @catch (Target *thrown) {
        note("caught");
    }
    CHECK_LOG("caught");
}

static void test_an_unhandled_message_is_named(void) {
    CHECK_DIES("-[Relay receiver]: unrecognized selector", [relay_to(nil) receiver]);
    CHECK_DIES("+[Target receiver]: unrecognized selector", SEND(id, [Target class], @selector(receiver)));
    Relay *loop = relay_to(nil);
    loop.next = loop;
    CHECK_DIES("-[Relay big:]: unrecognized selector", [(id)loop big:(Big){{0}}]);
}

static long double add_one(id self, SEL _cmd, long double value) { return value + 1; }

static selkie_forward_step forward_fully(id receiver, SEL sel) {
    note("%s.%s", object_getClassName(receiver), sel_getName(sel));
    return (selkie_forward_step){(IMP)add_one, NULL};
}

static void test_the_full_forwarder_comes_last(void) {
    selkie_setFullForwarder(forward_fully);
    CHECK([relay_to([[Target new] autorelease]) wide:1] == 1);
    CHECK([relay_to(nil) wide:1] == 2);
    CHECK_LOG("Relay.wide:");
}

static Big reverse(id self, SEL _cmd, Big value) { return (Big){{value.n[5]}}; }

static void test_a_forward_handler_comes_first(void) {
    objc_setForwardHandler((void *)add_one, (void *)reverse);
    Target *relay = relay_to([[Target new] autorelease]);
    CHECK([relay wide:1] == 2);
#ifdef __x86_64__
    CHECK_EQ([relay big:(Big){.n[5] = 9}].n[0], 9);
    CHECK_EQ(class_getMethodImplementation_stret([Relay class], @selector(big:)), _objc_msgForward_stret);
#endif
    CHECK_LOG("");
}

int main(void) {
    @autoreleasepool {
        test_resolvers();
        test_every_kind_of_value_reaches_the_target();
        test_exceptions_unwind_through_forwarding();
        test_an_unhandled_message_is_named();
        test_the_full_forwarder_comes_last();
        test_a_forward_handler_comes_first();
    }
}
