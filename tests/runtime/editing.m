// Changing methods and superclasses. Every test warms the caches first, since they must never show.
// flags: -fno-objc-arc
// flavours: apple gcc gnustep
#include "runtime_check.h"

static Class parent, child;
static id object; // of `child`

static int value(id receiver) { return SEND(int, receiver, @selector(value)); }
static Method method(Class cls, SEL sel) { return class_getInstanceMethod(cls, sel); }

static void start_afresh(void) {
    parent = new_subclass([NSObject class]);
    child = new_subclass(parent);
    object = [[child new] autorelease];
    class_addMethod(parent, @selector(value), (IMP)return_one, "i@:");
    CHECK_EQ(value(object), 1);
}

static void test_adding(void) {
    CHECK(!class_addMethod(parent, @selector(value), (IMP)return_two, "i@:"));
    CHECK(class_addMethod(child, @selector(value), (IMP)return_two, "i@:"));
    CHECK_EQ(value(object), 2);
    CHECK(![object respondsToSelector:@selector(other)]);
    class_addMethod(parent, @selector(other), (IMP)return_three, "i@:");
    CHECK_EQ(SEND(int, object, @selector(other)), 3);
}

static void test_exchanging_with_a_class_method(void) {
    class_addMethod(object_getClass(parent), @selector(value), (IMP)return_two, "i@:");
    CHECK_EQ(value(child), 2);
    method_exchangeImplementations(method(child, @selector(value)),
                                   class_getClassMethod(child, @selector(value)));
    CHECK(value(object) == 2 && value(child) == 1);
}

// A hook reaches the original through its own selector. Were an exchange two steps, it could reach itself.
static int hook(id self, SEL _cmd) {
    CHECK(sel_isEqual(_cmd, @selector(value)));
    return SEND(int, self, @selector(hooked)) + 10;
}

static void test_a_hook_is_installed_atomically(void) {
    enum { CLASSES = 300 };
    static id objects[CLASSES];
    for (int i = 0; i < CLASSES; i++) {
        Class cls = new_subclass(parent);
        class_addMethod(cls, @selector(value), (IMP)return_one, "i@:");
        class_addMethod(cls, @selector(hooked), (IMP)hook, "i@:");
        objects[i] = [[cls new] autorelease];
    }
    in_parallel(^(int index) {
        for (int i = 0; i < CLASSES; i++) {
            Class cls = [objects[i] class];
            if (i % THREADS == index)
                method_exchangeImplementations(method(cls, @selector(value)), method(cls, @selector(hooked)));
            for (int tries = 1; value(objects[i]) != 11; tries++)
                if (tries % 1000 == 0) sched_yield();
        }
    });
}

static void test_additions_race_with_failed_lookups(void) {
    in_parallel(^(int index) {
        for (int i = 0; i < 400; i++) {
            if (i % THREADS == index) class_addMethod(parent, numbered_selector(i), (IMP)return_two, "i@:");
            while (![object respondsToSelector:numbered_selector(i)]) sched_yield();
            CHECK_EQ(SEND(int, object, numbered_selector(i)), 2);
        }
    });
}

static void test_an_added_method_costs_little_memory(void) {
    enum { METHODS = 200 };
    for (int i = 0; i < METHODS; i++) class_addMethod(parent, numbered_selector(i), (IMP)return_two, "i@:");
    long before = heap_in_use();
    for (int i = 0; i < METHODS; i++) class_addMethod(child, numbered_selector(i), (IMP)return_one, "i@:");
    CHECK((heap_in_use() - before) / METHODS < 100);
}

#ifdef APPLE_FLAVOUR
static void test_the_root_class_also_answers_class_messages(void) {
    CHECK(![child respondsToSelector:@selector(universal)]);
    class_addMethod([NSObject class], @selector(universal), (IMP)return_two, "i@:");
    CHECK_EQ(SEND(int, child, @selector(universal)), 2);
}

static BOOL resolve_nothing(Class self, SEL _cmd, SEL sel) { return NO; }

static BOOL resolve_to_three(Class self, SEL _cmd, SEL sel) {
    return class_addMethod(self, sel, (IMP)return_three, "i@:");
}

static void test_a_new_resolver_is_asked_afresh(void) {
    Class meta = object_getClass(parent);
    class_addMethod(meta, @selector(resolveInstanceMethod:), (IMP)resolve_nothing, "c@::");
    CHECK(![object respondsToSelector:@selector(other)]);
    class_replaceMethod(meta, @selector(resolveInstanceMethod:), (IMP)resolve_to_three, "c@::");
    CHECK([object respondsToSelector:@selector(other)]);
}

static id allocate_nothing(Class self, SEL _cmd) { return nil; }

static void test_changing_the_root_class_ends_its_shortcuts(void) {
    Method alloc = class_getClassMethod([NSObject class], @selector(alloc));
    IMP original = method_setImplementation(alloc, (IMP)allocate_nothing);
    CHECK(!objc_alloc(child));
    method_setImplementation(alloc, original);
}

static void test_replacing(void) {
    CHECK_EQ(class_replaceMethod(parent, @selector(value), (IMP)return_two, "ignored"), return_one);
    CHECK_STR(method_getTypeEncoding(method(parent, @selector(value))), "i@:");
    CHECK_EQ(value(object), 2);
    CHECK(!class_replaceMethod(child, @selector(value), (IMP)return_three, "i@:"));
    CHECK_EQ(value(object), 3);
    CHECK_EQ(method_getImplementation(method(parent, @selector(value))), return_two);
}

static void test_null_code(void) {
    CHECK(!class_replaceMethod(parent, @selector(value), NULL, "i@:"));
    CHECK(!method_setImplementation(method(parent, @selector(value)), NULL));
    CHECK(!method_setImplementation(NULL, (IMP)return_two));
    method_exchangeImplementations(method(parent, @selector(value)), NULL);
    CHECK_EQ(value(object), 1);

    CHECK(class_addMethod(child, @selector(untyped), (IMP)return_two, NULL));
    CHECK(class_addMethod(child, @selector(value), NULL, "i@:"));
    CHECK(![object respondsToSelector:@selector(value)]);
    CHECK_DIES("value]: unrecognized selector", value(object));
    CHECK(!class_replaceMethod(child, @selector(value), (IMP)return_two, "i@:"));
    CHECK_EQ(value(object), 2);
}

static void test_in_bulk(void) {
    SEL names[] = { @selector(value), @selector(other) };
    IMP imps[] = {(IMP)return_two, (IMP)return_three};
    const char *types[] = {"i@:", "i@:"};
    uint32_t failures = 0;
    SEL *failed = class_addMethodsBulk(parent, names, imps, types, 2, &failures);
    CHECK(failures == 1 && failed[0] == @selector(value) && !failed[1]);
    free(failed);
    CHECK(value(object) == 1 && SEND(int, object, @selector(other)) == 3);
    class_replaceMethodsBulk(parent, names, imps, types, 2);
    CHECK_EQ(value(object), 2);
}

static void test_another_superclass(void) {
    Class other = new_subclass([NSObject class]);
    class_addMethod(other, @selector(value), (IMP)return_two, "i@:");
    class_addMethod(object_getClass(other), @selector(value), (IMP)return_three, "i@:");
    CHECK(![child respondsToSelector:@selector(value)]);
    CHECK_EQ(class_setSuperclass(child, other), parent);
    CHECK(value(object) == 2 && value(child) == 3);
    CHECK(![object isKindOfClass:parent]);
}

static void test_properties(void) {
    objc_property_attribute_t attributes[] = {{"T", "i"}, {"N", ""}};
    CHECK(class_addProperty(parent, "value", attributes, 2));
    CHECK(!class_addProperty(child, "value", attributes, 2));
    CHECK_STR(property_getAttributes(class_getProperty(child, "value")), "Ti,N");
    class_replaceProperty(parent, "value", attributes, 1);
    CHECK_STR(property_getAttributes(class_getProperty(child, "value")), "Ti");
}

@interface Unused : NSObject
@end
@implementation Unused
@end

static void test_the_cache_can_be_listed_and_flushed(void) {
    CHECK(!class_copyImpCache(objc_getClass("Unused"), NULL));
    int count = 0, found = 0;
    objc_imp_cache_entry *entries = class_copyImpCache(child, &count);
    for (int i = 0; i < count; i++)
        found += entries[i].sel == @selector(value) && entries[i].imp == (IMP)return_one;
    CHECK_EQ(found, 1);
    free(entries);
    _objc_flush_caches(parent);
    CHECK(!class_copyImpCache(child, &count) && count == 0);
    CHECK_EQ(value(object), 1);
}
#endif

int main(void) {
    void (*tests[])(void) = {
        test_adding,
        test_exchanging_with_a_class_method,
        test_an_added_method_costs_little_memory,
        test_a_hook_is_installed_atomically,
        test_additions_race_with_failed_lookups,
#ifdef APPLE_FLAVOUR
        test_the_root_class_also_answers_class_messages,
        test_replacing,
        test_a_new_resolver_is_asked_afresh,
        test_changing_the_root_class_ends_its_shortcuts,
        test_null_code,
        test_in_bulk,
        test_another_superclass,
        test_properties,
        test_the_cache_can_be_listed_and_flushed,
#endif
    };
    for (size_t i = 0; i < COUNT_OF(tests); i++) {
        @autoreleasepool {
            start_afresh();
            tests[i]();
        }
    }
}
