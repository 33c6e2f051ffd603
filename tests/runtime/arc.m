// ARC as the compiler uses it: the order of an object's death, and the hand-over of results.
// flavours: apple gnustep
#include "runtime_check.h"

@interface Part : NSObject
@property const char *name;
@end
@implementation Part
- (void)dealloc {
    note("%s", _name);
}
@end

__attribute__((noinline)) static Part *part(const char *name) {
    Part *part = [Part new];
    part.name = name;
    return part;
}

@interface Base : NSObject
@property Part *basePart;
@end
@implementation Base
- (void)dealloc {
    note("Base");
    CHECK(_basePart && objc_getAssociatedObject(self, @selector(key)));
}
@end

@interface Derived : Base
@property Part *derivedPart;
@end
@implementation Derived
- (void)dealloc {
    note("Derived");
}
@end

static void test_the_order_of_death(void) {
    Derived *object = [Derived new];
    @autoreleasepool {
        object.basePart = part("basePart");
        object.derivedPart = part("derivedPart");
        objc_setAssociatedObject(object, @selector(key), part("associated"),
                                 OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    }
    @autoreleasepool {
        object = nil;
    }
    CHECK_LOG("Derived Base derivedPart basePart associated");
}

// A sanitizer's code stands between the two halves of the handshake, and it then falls back on the pool.
static void test_a_result_skips_the_pool(void) {
    @autoreleasepool {
        {
            __attribute__((objc_precise_lifetime)) Part *kept = part("kept");
            CHECK(kept);
        }
        (void)part("dropped");
        note("pop");
    }
#if !__has_feature(address_sanitizer) && !__has_feature(thread_sanitizer)
    CHECK_LOG("kept dropped pop");
#else
    CHECK(strstr(event_log, "kept") && strstr(event_log, "dropped"));
    event_log[0] = '\0';
#endif
}

// Calls as code without ARC would, which never takes the result over.
static void *unclaimed_part(const char *name) { return ((void *(*)(const char *))part)(name); }

static void test_an_unclaimed_result_goes_to_the_pool_of_its_time(void) {
    @autoreleasepool {
        unclaimed_part("first");
        unclaimed_part("second");
        @autoreleasepool {
            unclaimed_part("inner");
        }
        note("pop");
    }
    CHECK_LOG("inner pop second first");
    on_another_thread(^{ unclaimed_part("orphan"); });
    CHECK_LOG("orphan");
}

__attribute__((noinline)) static void *same(void *pointer) {
    __asm__ volatile("" : "+r"(pointer));
    return pointer;
}

static void test_a_later_caller_cannot_take_an_unclaimed_result(void) {
    @autoreleasepool {
        void *pooled = unclaimed_part("pooled");
        (void)((id(*)(void *))same)(pooled);
        note("pop");
    }
    CHECK_LOG("pop pooled");
}

#ifdef APPLE_FLAVOUR
static void test_casts_as_functions(void) {
    @autoreleasepool {
        objc_objectptr_t owned = (__bridge_retained void *)part("owned");
        CHECK_EQ(objc_unretainedPointer(objc_unretainedObject(owned)), owned);
        CHECK_EQ(objc_retainedObject(owned), owned);
    }
    CHECK_LOG("owned");
}
#endif

int main(void) {
    test_the_order_of_death();
    test_a_result_skips_the_pool();
    test_an_unclaimed_result_goes_to_the_pool_of_its_time();
    test_a_later_caller_cannot_take_an_unclaimed_result();
#ifdef APPLE_FLAVOUR
    test_casts_as_functions();
#endif
}
