// Full forwarding through NSObject and NSProxy.
// flags: -fobjc-arc-exceptions
#include "raises.h"
#include <dlfcn.h>
#import <objc/message.h>
#include <pthread.h>

typedef struct {
    long a, b, c, d;
} Wide;

@protocol Greeter
@optional
- (double)optionalNumber;
+ (int)optionalClassNumber;
@end

@interface Worker : NSObject <Greeter>
@end
@implementation Worker
- (Wide)wide:(long)seed {
    return (Wide){seed, 2, 3, seed * 2};
}
- (long)twice:(long)number {
    return number * 2;
}
- (void)fail:(Wide)wide {
    [NSException raise:@"Failure" format:@"with %ld", wide.d];
}
@end

@interface Relay : NSProxy
@property (strong) id target;
@end
@implementation Relay
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
    return [_target methodSignatureForSelector:selector];
}
- (void)forwardInvocation:(NSInvocation *)invocation {
    [invocation invokeWithTarget:_target];
}
@end

@interface Sink : NSObject
@property const char *types;
@end
@implementation Sink
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
    return _types ? [NSMethodSignature signatureWithObjCTypes:_types] : nil;
}
- (void)forwardInvocation:(NSInvocation *)invocation {
}
- (void)doesNotRecognizeSelector:(SEL)selector {
}
@end

static id relay_to(id target) {
    Relay *relay = [Relay alloc];
    relay.target = target;
    return relay;
}

static void proxies_pass_for_their_targets(void) {
    id proxy = relay_to([Worker new]);
    CHECK_EQ([proxy wide:21].d, 42);
    CHECK([proxy isProxy] && [proxy class] == [Relay class]);
    CHECK([proxy isKindOfClass:[Worker class]] && [proxy isMemberOfClass:[Worker class]]);
    CHECK(![proxy isKindOfClass:[Relay class]]);
    CHECK([proxy respondsToSelector:@selector(twice:)] && ![proxy respondsToSelector:@selector(count)]);
    CHECK([proxy conformsToProtocol:@protocol(Greeter)]);
    CHECK([[proxy description] hasPrefix:@"<Relay: 0x"]);
    CHECK_STR([[relay_to(@"text") performSelector:@selector(uppercaseString)] UTF8String], "TEXT");
    CHECK_EXCEPTION(NSInvalidArgumentException, "-[NSProxy doesNotRecognizeSelector:count] called!",
                    [proxy count]);
    CHECK_EXCEPTION(NSInvalidArgumentException, "-[NSProxy methodSignatureForSelector:] called!",
                    [(id)[NSProxy alloc] count]);
}

static void a_proxy_class_answers_for_itself(void) {
    id cls = [Relay class];
    CHECK([cls respondsToSelector:@selector(alloc)] && [cls isSubclassOfClass:[NSProxy class]]);
    CHECK([cls superclass] == [NSProxy class] && [cls conformsToProtocol:@protocol(NSObject)]);
    CHECK_STR([cls description].UTF8String, "Relay");
    CHECK_EXCEPTION(NSInvalidArgumentException, "+[Relay count]: unrecognized selector sent to class",
                    [cls count]);
}

static void proxies_are_counted_like_objects(void) {
    __weak id weak_proxy, weak_target;
    @autoreleasepool {
        __attribute__((objc_precise_lifetime)) Relay *proxy = relay_to([Worker new]);
        weak_proxy = proxy, weak_target = proxy.target;
        CHECK(weak_proxy == proxy);
    }
    CHECK(!weak_proxy && !weak_target);
}

static void exceptions_unwind_through_forwarding(void) {
    id proxy = relay_to(relay_to([Worker new]));
    CHECK_EXCEPTION(@"Failure", "with 4", [proxy fail:(Wide){1, 2, 3, 4}]);
}

static void protocols_supply_signatures(void) {
    CHECK_STR([[Worker new] methodSignatureForSelector:@selector(optionalNumber)].methodReturnType, "d");
    CHECK_STR([Worker methodSignatureForSelector:@selector(optionalClassNumber)].methodReturnType, "i");
    CHECK([Worker instanceMethodSignatureForSelector:@selector(count)] == nil);
}

static void unanswered_messages_yield_zero(void) {
    Sink *sink = [Sink new];
    sink.types = "v@:";
    CHECK([(id)sink firstObject] == nil);
    sink.types = "{Wide=qqqq}@:q";
    CHECK_EQ([(id)sink wide:5].d, 0);
    sink.types = "v";
    CHECK_EXCEPTION(NSInvalidArgumentException, "lacks self and _cmd", [(id)sink firstObject]);
    sink.types = NULL;
    CHECK_DIES("its doesNotRecognizeSelector: returned", [(id)sink firstObject]);
}

// As hooking libraries do, choosing the entry point by the signature's debug description.
static void the_forwarder_works_as_an_implementation(void) {
    SEL selectors[] = { @selector(wide:), @selector(twice:) };
    for (size_t i = 0; i < 2; i++) {
        NSString *text = [Worker instanceMethodSignatureForSelector:selectors[i]].debugDescription;
        bool special = [text containsString:@"is special struct return? YES"];
        IMP forwarder = special ? (IMP)dlsym(RTLD_DEFAULT, "_objc_msgForward_stret") : _objc_msgForward;
        CHECK(class_addMethod([Relay class], selectors[i], forwarder, ""));
    }
    id proxy = relay_to([Worker new]);
    CHECK_EQ([proxy wide:4].d, 8);
    CHECK_EQ([proxy twice:4], 8);
}

static void *forward_new_signatures(void *unused) {
    for (int i = 0; i < 300; i++) {
        @autoreleasepool {
            Sink *sink = [Sink new];
            sink.types = [NSString stringWithFormat:@"^{T%d}@:", i].UTF8String;
            CHECK([(id)sink firstObject] == nil);
        }
    }
    return NULL;
}

static void threads_share_signatures(void) {
    pthread_t threads[4];
    for (int i = 0; i < 4; i++) pthread_create(&threads[i], NULL, forward_new_signatures, NULL);
    for (int i = 0; i < 4; i++) pthread_join(threads[i], NULL);
}

// Describes every message as returning a BOOL, and answers it with itself, as matcher libraries do.
@interface Understater : NSObject
@end

@implementation Understater
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
    return [NSMethodSignature signatureWithObjCTypes:"c@:"];
}
- (void)forwardInvocation:(NSInvocation *)invocation {
    invocation.selector = @selector(self);
    [invocation invoke];
}
@end

static void a_result_may_be_wider_than_its_signature_says(void) {
    id understater = [Understater new];
    CHECK_EQ(((void *(*)(id, SEL))objc_msgSend)(understater, sel_registerName("anything")),
             (__bridge void *)understater);
}

int main(void) {
    @autoreleasepool {
        proxies_pass_for_their_targets();
        a_proxy_class_answers_for_itself();
        proxies_are_counted_like_objects();
        exceptions_unwind_through_forwarding();
        protocols_supply_signatures();
        unanswered_messages_yield_zero();
        the_forwarder_works_as_an_implementation();
        threads_share_signatures();
        a_result_may_be_wider_than_its_signature_says();
    }
}
