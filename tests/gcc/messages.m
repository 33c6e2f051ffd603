// Typed selectors, and what happens to a message that has no method.
// flavours: gcc
#include "gcc_check.h"

@interface Speaker : Object
@end
@implementation Speaker
+ (void)initialize {
    note("initialize:%s", class_getName(self));
}
- (SEL)command {
    return _cmd;
}
- (int)unique:(double)value {
    return 0;
}
- (int)contested {
    return 0;
}
@end

@interface Resolver : Speaker
@end
@implementation Resolver
+ (BOOL)resolveInstanceMethod:(SEL)sel {
    note("-%s", sel_getName(sel));
    return sel_isEqual(sel, @selector(late)) && class_addMethod(self, sel, (IMP)return_one, "i@:");
}
+ (BOOL)resolveClassMethod:(SEL)sel {
    note("+%s", sel_getName(sel));
    return class_addMethod(object_getClass(self), sel, (IMP)return_two, "i@:");
}
+ (double)contested {
    return 0;
}
@end

@interface Complainer : Object
@end
@implementation Complainer
- (id)doesNotRecognize:(SEL)sel {
    note("no:%s", sel_getName(sel));
    return nil;
}
@end

@interface Relay : Complainer
@end
@implementation Relay
- (void *)forward:(SEL)sel:(void **)saved_arguments {
    static long saved_result[16];
    saved_result[0] = 2 * (int)(long)saved_arguments[2]; // the first argument after the selector
    return saved_result;
}
@end

@interface Speaker (Unimplemented)
- (int)absent:(int)value;
@end

static void test_typed_selectors(void) {
    SEL typed = sel_registerTypedName("fresh:", "v12@0:4i8"), untyped = sel_registerName("fresh:");
    CHECK(typed != untyped && sel_isEqual(typed, untyped));
    CHECK_STR(sel_getTypeEncoding(typed), "v12@0:4i8");
    CHECK(!sel_getTypeEncoding(untyped));
    CHECK_EQ(sel_registerTypedName("fresh:", "v20@0:8i16"), typed);
    CHECK_EQ(sel_getTypedSelector("fresh:"), typed);

    CHECK(sel_registerTypedName("fresh:", "v@:d") != typed);
    CHECK(!sel_getTypedSelector("fresh:"));
    unsigned count = 0;
    free(sel_copyTypedSelectorList("fresh:", &count));
    CHECK_EQ(count, 3);

    CHECK_STR(sel_getTypeEncoding(sel_getTypedSelector("unique:")), "i24@0:8d16");
    CHECK(!sel_getTypedSelector("contested") && !sel_getTypedSelector("never seen"));
}

static void test_asking_initializes_but_does_not_resolve(void) {
    CHECK(!class_respondsToSelector(objc_getClass("Resolver"), @selector(late)));
    CHECK_LOG("initialize:Speaker initialize:Resolver");
}

static void test_a_method_gets_the_senders_selector(void) {
    id speaker = make("Speaker");
    SEL odd = sel_registerTypedName("command", "^v@:");
    CHECK_EQ(SEND(SEL, speaker, odd), odd);
    CHECK(!SEND(id, nil, odd));
}

static void test_resolvers(void) {
    id object = make("Resolver"), cls = objc_getClass("Resolver");
    for (int i = 0; i < 2; i++)
        CHECK(SEND(int, object, @selector(late)) == 1 && SEND(int, cls, @selector(late)) == 2);
    CHECK_LOG("-late +late");
    CHECK(!class_getInstanceMethod(cls, @selector(never)));
    CHECK_LOG("-never");
}

static IMP forward_instances(id receiver, SEL sel) {
    note("%s/%s", object_getClassName(receiver), sel_getTypeEncoding(sel));
    return receiver ? (IMP)return_one : NULL;
}

static IMP forward_the_rest(SEL sel) { return (IMP)return_two; }

static void test_the_hooks_are_asked_every_time(void) {
    Speaker *object = make("Resolver");
    __objc_msg_forward2 = forward_instances;
    __objc_msg_forward = forward_the_rest;
    CHECK_EQ([object absent:1] + [object absent:2], 2);
    CHECK_LOG("-absent: Resolver/i20@0:8i16 -absent: Resolver/i20@0:8i16");
    CHECK_EQ(class_getMethodImplementation(objc_getClass("Speaker"), sel_registerName("absent:")),
             return_two);
    CHECK_LOG("Nil/(null)");
    __objc_msg_forward2 = NULL;
    __objc_msg_forward = NULL;
}

static void test_without_hooks(void) {
    [(Speaker *)make("Complainer") absent:1];
    CHECK_LOG("no:absent:");
#ifdef __x86_64__
    CHECK_EQ([(Speaker *)make("Relay") absent:21], 42);
#endif
    CHECK_DIES("Speaker does not recognize absent:", [(Speaker *)make("Speaker") absent:1]);
}

int main(void) {
    test_typed_selectors();
    test_asking_initializes_but_does_not_resolve();
    test_a_method_gets_the_senders_selector();
    test_resolvers();
    test_the_hooks_are_asked_every_time();
    test_without_hooks();
}
