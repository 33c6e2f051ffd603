// No operation on an object takes a lock that the whole process shares.
// flags: -fno-objc-arc -fobjc-weak
#include "../runtime/runtime_check.h"

static int stalled, may_go_on;
static __thread BOOL stalls;

static void stall(void) {
    if (!stalls) return;
    count_up(&stalled);
    await_count(&may_go_on, 1);
}

// The runtime sends both of these while it holds the lock that guards the reference.
@interface Stalling : NSObject
@property (retain) id value;
@end

@implementation Stalling
- (id)retain {
    stall();
    return [super retain];
}
- (BOOL)retainWeakReference {
    stall();
    return [super retainWeakReference];
}
@end

static void use_everything_of(Stalling *object) {
    @autoreleasepool {
        __weak id weak = object;
        object.value = [NSObject class];
        objc_setAssociatedObject(object, &stalled, object.value, OBJC_ASSOCIATION_RETAIN);
        @synchronized(weak) {
            CHECK_EQ(objc_getAssociatedObject([[object retain] autorelease], &stalled), [NSObject class]);
        }
    }
}

// Objects share locks by chance, so some bystanders may be held up. With one lock, all would be, for good.
int main(void) {
    enum { BYSTANDERS = 16 };
    static Stalling *owner, *bystanders[BYSTANDERS];
    static __weak id weak;
    weak = owner = [Stalling new];
    owner.value = owner;
    objc_setAssociatedObject(owner, &stalled, owner, OBJC_ASSOCIATION_RETAIN);
    void (^load_weak)(void) = ^{ stalls = YES, [weak self]; };
    void (^get_property)(void) = ^{ stalls = YES, [owner value]; };
    void (^get_association)(void) = ^{ stalls = YES, objc_getAssociatedObject(owner, &stalled); };
    void (^uses[])(void) = {load_weak, get_property, get_association};
    pthread_t threads[COUNT_OF(uses) + BYSTANDERS];
    for (size_t i = 0; i < COUNT_OF(uses); i++) threads[i] = start_thread(uses[i]);
    await_count(&stalled, COUNT_OF(uses));

    __block int started = 0, finished = 0;
    for (int i = 0; i < BYSTANDERS; i++) bystanders[i] = [Stalling new];
    void (^stand_by)(void) = ^{
        use_everything_of(bystanders[__atomic_fetch_add(&started, 1, __ATOMIC_RELAXED)]);
        count_up(&finished);
    };
    for (size_t i = COUNT_OF(uses); i < COUNT_OF(threads); i++) threads[i] = start_thread(stand_by);
    await_count(&finished, 1);
    count_up(&may_go_on);
    for (size_t i = 0; i < COUNT_OF(threads); i++) join_thread(threads[i]);
}
