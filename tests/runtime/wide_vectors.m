// A cache miss, and forwarding, keep the whole of each vector argument register.
// flags: -fno-objc-arc -Wno-psabi
#include "runtime_check.h"

#ifdef __x86_64__
#define WIDE __attribute__((target("avx")))
typedef int Vector __attribute__((vector_size(32)));
static bool has_wide_vectors(void) { return __builtin_cpu_supports("avx"); }
WIDE static void clear_vector_registers(void) { __builtin_ia32_vzeroall(); }
#else
#define WIDE
typedef int Vector __attribute__((vector_size(16)));
static bool has_wide_vectors(void) { return true; }
static void clear_vector_registers(void) {
    __asm__ volatile("movi v0.2d, #0\n movi v7.2d, #0" ::: "v0", "v7");
}
#endif

enum { LAST_LANE = sizeof(Vector) / sizeof(int) - 1 };

WIDE static int add_last_lanes(id self, SEL _cmd, Vector a, Vector b, Vector c, Vector d, Vector e, Vector f,
                               Vector g, Vector h) {
    return (a + b + c + d + e + f + g + h)[LAST_LANE];
}

@interface Resolver : NSObject
@end
@implementation Resolver
+ (BOOL)resolveInstanceMethod:(SEL)sel {
    clear_vector_registers();
    return sel == @selector(add) && class_addMethod(self, sel, (IMP)add_last_lanes, "");
}
@end

@interface Forwarder : NSObject
@end
@implementation Forwarder
- (id)forwardingTargetForSelector:(SEL)sel {
    id target = [[Resolver new] autorelease];
    clear_vector_registers();
    return target;
}
@end

WIDE static int send_vectors(id receiver) {
    Vector v = {0};
    v[LAST_LANE] = 1;
    return ((__typeof__(&add_last_lanes))objc_msgSend)(receiver, @selector(add), v, v, v, v, v, v, v, v);
}

int main(void) {
    if (!has_wide_vectors()) return 77;
    @autoreleasepool {
        CHECK_EQ(send_vectors([[Resolver new] autorelease]), 8);
        CHECK_EQ(send_vectors([[Forwarder new] autorelease]), 8);
    }
}
