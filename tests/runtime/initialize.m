// +initialize: what triggers it, in what order, and who waits for it.
// flags: -fno-objc-arc
// flavours: apple gcc gnustep
#include "runtime_check.h"

// Each test makes subclasses of this, and says what their +initialize does.
static void (^on_initialize)(Class cls);

@interface Scripted : NSObject
@property (retain) id value;
@end
@implementation Scripted
+ (void)initialize {
    if (on_initialize) on_initialize(self);
}
- (id)retain {
    return [super retain];
}
@end

static Class scripted(void) { return new_subclass([Scripted class]); }

static void test_superclasses_go_first_and_once(void) {
    Class parent = scripted(), child = new_subclass(parent);
    on_initialize = ^(Class cls) { note(cls == parent ? "parent" : "child"); };
    [child self];
    [child self];
    [parent self];
    CHECK_LOG("parent child");
}

// The slow class messages itself and its subclass, so that a cache filled too early would let others in.
static void test_other_threads_wait_for_the_whole_of_it(void) {
    Class slow = scripted(), child = new_subclass(slow), unrelated = scripted();
    __block int entered = 0, unrelated_done = 0, finished = 0;
    on_initialize = ^(Class cls) {
        if (cls != slow) return;
        [slow self];
        [child self];
        count_up(&entered);
        await_count(&unrelated_done, 1);
        usleep(20000);
        count_up(&finished);
    };
    in_parallel(^(int index) {
        if (index > 0) await_count(&entered, 1);
        if (index == 3) {
            [unrelated self];
            count_up(&unrelated_done);
        }
        [index == 2 ? child : slow self];
        CHECK_EQ(count_now(&finished), 1);
    });
}

static void test_racing_threads_run_it_once(void) {
    enum { CLASSES = 200 };
    static Class classes[CLASSES];
    for (int i = 0; i < CLASSES; i++) classes[i] = i % 4 ? new_subclass(classes[i - 1]) : scripted();
    __block int runs = 0;
    on_initialize = ^(Class cls) { count_up(&runs); };
    in_parallel(^(int index) {
        for (int i = 0; i < CLASSES; i++) [classes[i ^ index] self];
    });
    CHECK_EQ(runs, CLASSES);
}

static void test_one_that_throws_counts_as_done(void) {
    Class thrower = scripted(), child = new_subclass(thrower);
    on_initialize = ^(Class cls) {
        note(cls == thrower ? "thrower" : "child");
        if (cls == thrower) @throw [NSObject class];
    };
    @try {
        [child self];
    } @catch (id thrown) {
        note("caught");
    }
    on_another_thread(^{ [child self]; });
    CHECK_LOG("thrower caught child");
}

#ifdef APPLE_FLAVOUR
static bool triggers(void (^action)(Class cls)) {
    __block bool ran = false;
    Class fresh = scripted();
    on_initialize = ^(Class cls) { ran = true; };
    action(fresh);
    bool result = ran;
    [fresh self];
    return result;
}

static void test_triggers(void) {
    CHECK(!triggers(^(Class cls) {
        objc_getClass(class_getName(cls));
        class_getInstanceSize(cls);
        class_getInstanceMethod(cls, @selector(init));
        class_addMethod(cls, @selector(one), (IMP)return_one, "i@:");
        object_dispose(class_createInstance(cls, 0));
    }));
    CHECK(triggers(^(Class cls) { class_getMethodImplementation(cls, @selector(init)); }));
    CHECK(triggers(^(Class cls) { class_getInstanceMethod(cls, @selector(missing)); }));
    CHECK(triggers(^(Class cls) { object_dispose(objc_alloc(cls)); }));
    CHECK(triggers(^(Class cls) {
        id object = [NSObject new];
        object_setClass(object, cls);
        object_setClass(object, [NSObject class]);
        [object release];
    }));
}

// Enough objects to touch every stripe of every side table.
static void use_every_side_table(void) {
    @autoreleasepool {
        for (int i = 0; i < 2000; i++) {
            Scripted *object = [[Scripted new] autorelease];
            __weak id weak = object;
            object.value = [NSObject class];
            objc_setAssociatedObject(object, object, object.value, OBJC_ASSOCIATION_RETAIN);
            @synchronized(object) {
                CHECK_EQ(weak, object);
            }
        }
    }
}

static void reach_it_from(void (^use)(Scripted *owner, id uninitialized)) {
    Scripted *owner = [Scripted new];
    id uninitialized = class_createInstance(scripted(), 0);
    on_initialize = ^(Class cls) {
        use_every_side_table();
        on_another_thread(^{ use_every_side_table(); });
        note("initialized");
    };
    @autoreleasepool {
        use(owner, uninitialized);
    }
    CHECK_LOG("initialized");
    [uninitialized release];
    [owner release];
}

static void test_it_never_runs_under_a_side_table_lock(void) {
    reach_it_from(^(Scripted *owner, id uninitialized) {
        object_setInstanceVariable(owner, "_value", uninitialized);
        CHECK_EQ(owner.value, uninitialized);
    });
    reach_it_from(^(Scripted *owner, id uninitialized) {
        objc_setAssociatedObject(owner, owner, uninitialized, OBJC_ASSOCIATION_RETAIN);
    });
    reach_it_from(^(Scripted *owner, id uninitialized) {
        __weak id weak = uninitialized;
        CHECK_EQ(weak, uninitialized);
    });
    reach_it_from(^(Scripted *owner, id uninitialized) {
        __weak id weak = owner;
        object_setClass(owner, object_getClass(uninitialized));
        CHECK_EQ(weak, owner);
    });
    reach_it_from(^(Scripted *owner, id uninitialized) {
        @synchronized(owner) {
            [uninitialized self];
        }
    });
}
#endif

int main(void) {
    [Scripted self];
    test_superclasses_go_first_and_once();
    test_other_threads_wait_for_the_whole_of_it();
    test_racing_threads_run_it_once();
    test_one_that_throws_counts_as_done();
#ifdef APPLE_FLAVOUR
    test_triggers();
    test_it_never_runs_under_a_side_table_lock();
#endif
}
