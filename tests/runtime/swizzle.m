// <selkie/swizzle.h>: each promise of its opening comment, for methods and for functions.
// flavours: apple gcc gnustep
// flags: -fno-objc-arc -pthread -Wno-objc-root-class -Wno-missing-selector-name
#include "check.h"

#include <objc/runtime.h>
#include <pthread.h>
#include <selkie/swizzle.h>
#include <stdatomic.h>

typedef struct {
    long a, b, c, d;
} Wide;

static __thread char path[64];
static void pass(const char *step) { strcat(path, step); }

@interface Door {
    Class isa;
}
@end

#define HOOK(name, mark)                                                                                     \
    -(void)name {                                                                                            \
        CHECK(sel_isEqual(_cmd, @selector(open)));                                                           \
        pass(mark);                                                                                          \
        [self name];                                                                                         \
    }

@implementation Door
+ (int)count {
    return 1;
}
+ (int)doubled_count {
    return 2 * [self doubled_count];
}
- (void)open {
    CHECK(sel_isEqual(_cmd, @selector(open)));
    pass("door");
}
HOOK(a_open, "a ")
HOOK(b_open, "b ")
HOOK(c_open, "c ")
- (void)open:(double)angle {
}
- (void)open_int:(int)angle {
}
- (Wide)sum:(double)x:(long)a:(long)b:(long)c:(long)d:(long)e {
    CHECK(sel_isEqual(_cmd, @selector(sum:: :: ::)));
    return (Wide){(long)x, a + b, c + d, e};
}
- (Wide)next_sum:(double)x:(long)a:(long)b:(long)c:(long)d:(long)e {
    return [self next_sum:x + 1:a:b:c:d:e + 1];
}
@end

static Class subclass_of(Class superclass) {
    static int count;
    char name[16];
    snprintf(name, sizeof name, "Door%d", ++count);
    Class cls = objc_allocateClassPair(superclass, name, 0);
    objc_registerClassPair(cls);
    return cls;
}

static Class door(void) { return objc_getClass("Door"); }

static const char *opening(Class cls) {
    Door *object = class_createInstance(cls, 0);
    *path = '\0';
    [object open];
    object_dispose(object);
    return path;
}

#define SWIZZLE(cls, hook) selkie_swizzle(cls, @selector(open), @selector(hook))
#define UNSWIZZLE(cls, hook) selkie_unswizzle(cls, @selector(open), @selector(hook))
#define OK(call) CHECK_EQ(call, SELKIE_SWIZZLE_OK)

static IMP original;
static void function_hook(id self, SEL _cmd) {
    pass("f ");
    ((void (*)(id, SEL))original)(self, _cmd);
}

static void test_hooks_leave_in_any_order(Class cls) {
    static const char *const orders[] = {"abf", "afb", "baf", "bfa", "fab", "fba"};
    for (size_t i = 0; i < 6; i++) {
        for (int repeat = 0; repeat < 2; repeat++) {
            OK(SWIZZLE(cls, a_open));
            OK(selkie_hook(cls, @selector(open), (IMP)function_hook, "v@:", &original));
            OK(SWIZZLE(cls, b_open));
        }
        char expected[] = "b f a door";
        for (const char *hook = orders[i]; *hook; hook++) {
            CHECK_STR(opening(cls), expected);
            OK(*hook == 'f'   ? selkie_unhook(cls, @selector(open), (IMP)function_hook)
               : *hook == 'a' ? UNSWIZZLE(cls, a_open)
                              : UNSWIZZLE(cls, b_open));
            char *step = strchr(expected, *hook);
            memmove(step, step + 2, strlen(step + 2) + 1);
        }
        CHECK_STR(opening(cls), "door");
    }
    CHECK_EQ(UNSWIZZLE(cls, a_open), SELKIE_SWIZZLE_NOT_INSTALLED);
}

static void test_superclass_is_left_alone_and_followed(void) {
    Class parent = subclass_of(door()), child = subclass_of(parent);
    OK(SWIZZLE(child, a_open));
    CHECK_STR(opening(parent), "door");
    OK(SWIZZLE(parent, b_open));
    CHECK_STR(opening(child), "a b door");
    OK(UNSWIZZLE(parent, b_open));
    CHECK_STR(opening(child), "a door");

    CHECK_EQ(SWIZZLE(parent, a_open), SELKIE_SWIZZLE_HOOK_IN_USE);
    OK(UNSWIZZLE(child, a_open));
    OK(SWIZZLE(parent, a_open));
    CHECK_STR(opening(child), "a door");
}

static void test_repeating_for_a_subclass_changes_nothing(void) {
    Class parent = subclass_of(door()), child = subclass_of(parent);
    for (int i = 0; i < 2; i++) {
        OK(SWIZZLE(i ? child : parent, a_open));
        OK(selkie_hook(i ? child : parent, @selector(open), (IMP)function_hook, "v@:", &original));
    }
    CHECK_STR(opening(parent), "f a door");
    CHECK_STR(opening(child), "f a door");
    OK(selkie_unhook(parent, @selector(open), (IMP)function_hook));
}

static void test_removal_from_under_a_stranger(void) {
    Class cls = subclass_of(door());
    OK(SWIZZLE(cls, a_open));
    original = method_setImplementation(class_getInstanceMethod(cls, @selector(open)), (IMP)function_hook);
    OK(SWIZZLE(cls, b_open));
    OK(UNSWIZZLE(cls, a_open));
    CHECK_STR(opening(cls), "b f door");
    OK(SWIZZLE(cls, a_open));
    CHECK_STR(opening(cls), "a b f door");
}

static void test_errors_change_nothing(void) {
    Class cls = subclass_of(door());
    IMP untouched = NULL;
    CHECK_EQ(selkie_swizzle(cls, @selector(shut), @selector(a_open)), SELKIE_SWIZZLE_NO_ORIGINAL);
    CHECK_EQ(SWIZZLE(cls, shut), SELKIE_SWIZZLE_NO_HOOK);
    CHECK_EQ(SWIZZLE(cls, open), SELKIE_SWIZZLE_BAD_ARGUMENT);
    CHECK_EQ(SWIZZLE(Nil, a_open), SELKIE_SWIZZLE_BAD_ARGUMENT);
    CHECK_EQ(selkie_swizzle(cls, @selector(open), NULL), SELKIE_SWIZZLE_BAD_ARGUMENT);
    CHECK_EQ(selkie_swizzle(cls, @selector(open:), @selector(open_int:)), SELKIE_SWIZZLE_TYPES_DIFFER);
    CHECK_EQ(selkie_swizzle(cls, @selector(open:), @selector(a_open)), SELKIE_SWIZZLE_TYPES_DIFFER);
    CHECK_EQ(selkie_hook(cls, @selector(open), (IMP)function_hook, "@@:", &untouched),
             SELKIE_SWIZZLE_TYPES_DIFFER);
    CHECK_EQ(selkie_hook(cls, @selector(open), (IMP)function_hook, "", &untouched),
             SELKIE_SWIZZLE_BAD_ARGUMENT);
    CHECK(!untouched && !class_copyMethodList(cls, NULL));
    CHECK(strstr(selkie_swizzle_describe(SELKIE_SWIZZLE_NO_ORIGINAL), "neither has nor inherits"));
}

static void test_other_signatures(void) {
    Class cls = subclass_of(door());
    OK(selkie_swizzle(cls, @selector(sum:: :: ::), @selector(next_sum:: :: ::)));
    Door *object = class_createInstance(cls, 0);
    Wide sum = [object sum:1:2:3:4:5:6];
    CHECK(sum.a == 2 && sum.b == 5 && sum.c == 9 && sum.d == 7);
    object_dispose(object);

    OK(selkie_swizzle(object_getClass(cls), @selector(count), @selector(doubled_count)));
    CHECK_EQ([cls count], 2);
    CHECK_EQ([Door count], 1);
    objc_disposeClassPair(cls);
}

static atomic_int sent;
enum { RACING_SENDS = 20000 };

static void *send_while_hooks_change(void *cls) {
    for (; sent < RACING_SENDS; sent++) {
        const char *steps = opening(cls);
        CHECK(strcmp(steps, "c door") == 0 || strcmp(steps, "door") == 0);
    }
    return NULL;
}

static void test_changes_are_atomic(void) {
    Class cls = subclass_of(door());
    pthread_t sender;
    pthread_create(&sender, NULL, send_while_hooks_change, cls);
    while (sent < RACING_SENDS) {
        OK(SWIZZLE(cls, c_open));
        OK(UNSWIZZLE(cls, c_open));
    }
    pthread_join(sender, NULL);
}

int main(void) {
    test_superclass_is_left_alone_and_followed();
    test_repeating_for_a_subclass_changes_nothing();
    test_removal_from_under_a_stranger();
    test_errors_change_nothing();
    test_other_signatures();
    test_changes_are_atomic();
    test_hooks_leave_in_any_order(subclass_of(door()));

    IMP before = class_getMethodImplementation(door(), @selector(open));
    Class parent = subclass_of(door());
    class_addMethod(parent, @selector(open), before, "v@:");
    test_hooks_leave_in_any_order(parent);
    CHECK_EQ(class_getMethodImplementation(parent, @selector(open)), before);
    CHECK_EQ(class_getMethodImplementation(door(), @selector(open)), before);
}
