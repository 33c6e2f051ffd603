// The child of a fork can use the runtime, whatever other threads were doing with it.
// A sanitizer's allocator is not itself safe across a fork.
// flags: -fno-objc-arc
// skip: sanitized
#include "runtime_check.h"

@interface Busy : NSObject
@property (retain) id value;
@end
@implementation Busy
@end

static int blocked, may_finish;

@interface Blocked : NSObject
@end
@implementation Blocked
+ (void)initialize {
    count_up(&blocked);
    await_count(&may_finish, 1);
}
@end

// A root class's +initialize is taken to be empty, so the child may use one that was cut short.
OBJC_ROOT_CLASS
@interface BlockedRoot
@end
@implementation BlockedRoot
+ (void)initialize {
    if (self != objc_getClass("BlockedRoot")) return;
    count_up(&blocked);
    await_count(&may_finish, 1);
}
+ (id)self {
    return self;
}
@end

@interface Forking : NSObject
@end
@implementation Forking
+ (void)initialize {
    if (self != objc_getClass("Forking")) return;
    in_a_child(^{ [[new_subclass(self) new] release]; });
}
@end

static void use_every_lock(Busy *shared) {
    @autoreleasepool {
        Class cls = new_subclass([Busy class]);
        class_addMethod(cls, numbered_selector((int)(check_random() % 5000)), (IMP)return_one, "i@:");
        imp_removeBlock(imp_implementationWithBlock(^{}));
        [[cls new] release];
        objc_disposeClassPair(cls);
        for (int i = 0; i < 50; i++) {
            __weak id weak = shared;
            @synchronized(shared) {
                shared.value = [[Busy new] autorelease];
            }
            objc_setAssociatedObject(weak, shared, shared.value, OBJC_ASSOCIATION_RETAIN);
        }
    }
}

static void test_forking_at_any_moment(void) {
    Busy *shared = [Busy new];
    __block int done = 0;
    in_parallel(^(int index) {
        while (index > 0 && !count_now(&done)) use_every_lock(shared);
        for (int i = 0; index == 0 && i < 40; i++) in_a_child(^{ use_every_lock(shared); });
        count_up(&done);
    });
}

static void test_the_child_starts_with_no_object_locked(void) {
    id mine = [NSObject class], theirs = [Busy class];
    @synchronized(theirs) {
        on_another_thread(^{
            @synchronized(mine) {
                in_a_child(^{
                    CHECK(objc_sync_try_enter(theirs));
                    CHECK_EQ(objc_sync_exit(mine), OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
                });
            }
        });
    }
}

static void test_a_class_caught_in_initialize_is_refused(void) {
    pthread_t thread = start_thread(^{ [Blocked self]; }), other = start_thread(^{ [BlockedRoot self]; });
    await_count(&blocked, 2);
    in_a_child(^{ CHECK([new_subclass(objc_getClass("BlockedRoot")) self]); });
    if (getenv("OBJC_DISABLE_INITIALIZE_FORK_SAFETY"))
        in_a_child(^{ CHECK([Blocked self]); });
    else
        CHECK_DIES("+[Blocked initialize] may have been in progress in another thread", [Blocked self]);
    [Forking self];
    count_up(&may_finish);
    join_thread(thread);
    join_thread(other);
}

int main(void) {
    test_forking_at_any_moment();
    test_the_child_starts_with_no_object_locked();
    test_a_class_caught_in_initialize_is_refused();
}
