// Allocation and reference counts, and the overrides that the fast paths must honour.
// flags: -fno-objc-arc
#include "mortal.h"

enum { BEYOND_THE_ISA = 150000 }; // more references than an isa has room to count

static void test_the_count_overflows_and_returns(id object) {
    for (int i = 0; i < BEYOND_THE_ISA; i++) [object retain];
    CHECK_EQ([object retainCount], BEYOND_THE_ISA + 1);
    CHECK(!objc_isUniquelyReferenced(object));
    for (int i = 0; i < BEYOND_THE_ISA; i++) [object release];
    CHECK(objc_isUniquelyReferenced(object));
    CHECK_DEATHS(0);
    [object release];
    CHECK_DEATHS(1);
}

static id new_with_plain_class_pointer(void) {
    Class *memory = calloc(1, class_getInstanceSize([Mortal class]));
    *memory = [Mortal class];
    return (id)memory;
}

static void test_threads_share_a_count(id object) {
    in_parallel(^(int index) {
        for (int round = 0; round < 3; round++) {
            for (int i = 0; i < BEYOND_THE_ISA / 4; i++) [object retain];
            for (int i = 0; i < BEYOND_THE_ISA / 4; i++) [object release];
        }
    });
    CHECK_EQ([object retainCount], 1);
    [object release];
    CHECK_DEATHS(1);
}

static void test_racing_releases_deallocate_once(void) {
    enum { OBJECTS = 20000 };
    static id objects[OBJECTS];
    for (int i = 0; i < OBJECTS; i++) {
        objects[i] = [Mortal new];
        for (int owner = 1; owner < THREADS; owner++) [objects[i] retain];
    }
    in_parallel(^(int index) {
        for (int i = 0; i < OBJECTS; i++) [objects[i] release];
    });
    CHECK_DEATHS(OBJECTS);
}

static void test_a_dying_object_cannot_be_revived(void) {
    [new_mortal(^(id dying) {
        CHECK(_objc_rootIsDeallocating(dying) && !_objc_rootTryRetain(dying));
        [[dying retain] release];
        CHECK_EQ([[dying retain] retainCount], 0);
    }) release];
    CHECK_DEATHS(1);
}

static void test_a_change_of_class_keeps_the_count(void) {
    id object = [[Mortal new] retain];
    CHECK_EQ(object_setClass(object, new_subclass([Mortal class])), [Mortal class]);
    CHECK_EQ([object retainCount], 2);
    [object release];
    [object release];
    CHECK_DEATHS(1);
}

static void test_nil_and_classes_are_not_counted(void) {
    CHECK(!objc_retain(nil) && !objc_autorelease(nil) && !objc_retainAutorelease(nil));
    CHECK(!objc_alloc(Nil) && !objc_allocWithZone(Nil) && !objc_alloc_init(Nil) && !objc_opt_new(Nil));
    CHECK(!objc_autoreleaseReturnValue(nil) && !objc_retainAutoreleasedReturnValue(nil));
    CHECK(!objc_opt_self(nil) && !objc_opt_class(nil) && !objc_opt_isKindOfClass(nil, [Mortal class]));
    CHECK(!objc_retainBlock(nil) && !objc_opt_respondsToSelector(nil, @selector(self)));
    CHECK(!objc_retainAutoreleaseReturnValue(nil) && !objc_unsafeClaimAutoreleasedReturnValue(nil));
    id variable = nil, copy;
    objc_storeStrong(&variable, nil);
    CHECK(!objc_initWeak(&variable, nil) && !objc_storeWeak(&variable, nil));
    objc_copyWeak(&copy, &variable);
    CHECK(!objc_loadWeakRetained(&copy) && !objc_loadWeak(&copy) && !objc_loadWeak(NULL));
    objc_destroyWeak(&copy);
    objc_release(nil);
    Class cls = [Mortal class];
    for (int i = 0; i < 3; i++) objc_release(cls);
    CHECK_EQ([cls retainCount], NSUIntegerMax);
}

// An override that notes its selector and then does what NSObject does.
static id noting(id self, SEL _cmd, void *argument) {
    note("%s", sel_getName(_cmd));
    Class root = object_isClass(self) ? objc_getMetaClass("NSObject") : objc_getClass("NSObject");
    return ((id(*)(id, SEL, void *))class_getMethodImplementation(root, _cmd))(self, _cmd, argument);
}

static void live_a_life(Class cls) {
    @autoreleasepool {
        objc_release(objc_retain(objc_autorelease(objc_alloc_init(cls))));
    }
    CHECK_DEATHS(1);
}

// However an override arrives, it is honoured from then on, in subclasses that are already in use.
static void test_an_override(SEL sel, bool is_class_method, const char *expected) {
    for (int way = 0; way < 3; way++) {
        Class parent = new_subclass([Mortal class]), child = new_subclass(parent);
        Class owner = way == 2 ? new_subclass([Mortal class]) : parent;
        Class methods = is_class_method ? object_getClass(owner) : owner;
        if (way == 1) class_addMethod(methods, sel, class_getMethodImplementation(methods, sel), "");
        live_a_life(child);
        class_replaceMethod(methods, sel, (IMP)noting, "");
        if (way == 2) class_setSuperclass(parent, owner);
        live_a_life(child);
        CHECK_LOG(expected);
        live_a_life([Mortal class]);
        CHECK_LOG("");
    }
}

static void test_overrides(void) {
    test_an_override(@selector(retain), false, "retain");
    test_an_override(@selector(release), false, "release release");
    test_an_override(@selector(autorelease), false, "autorelease");
    test_an_override(@selector(init), false, "init");
    test_an_override(@selector(alloc), true, "alloc");
    test_an_override(@selector(allocWithZone:), true, "allocWithZone:");
}

static void initiate_dealloc(id self, SEL _cmd) {
    note("initiate");
    [self dealloc];
}

static void test_custom_dealloc_initiation(void) {
    Class parent = new_subclass([Mortal class]), earlier = new_subclass(parent);
    class_addMethod(parent, sel_registerName("_objc_initiateDealloc"), (IMP)initiate_dealloc, "v@:");
    live_a_life(earlier);
    _class_setCustomDeallocInitiation(parent);
    live_a_life(earlier);
    live_a_life(new_subclass(parent));
    CHECK_LOG("initiate initiate");
}

static IMP root_retain;
static id retain_and_note(id self, SEL _cmd) {
    note("retain");
    return ((id(*)(id, SEL))root_retain)(self, _cmd);
}

static void test_swizzling_the_root_class(void) {
    Method retain = class_getInstanceMethod([NSObject class], @selector(retain));
    // Changed behind the runtime's back, retain is still skipped, until any exchange makes it look again.
    root_retain = method_getImplementation(retain);
    _method_setImplementationRawUnsafe(retain, (IMP)retain_and_note);
    live_a_life([Mortal class]);
    CHECK_LOG("");
    method_exchangeImplementations(retain, retain);

    live_a_life([Mortal class]);
    CHECK_LOG("retain");
}

static void test_shortcuts_honour_overrides(void) {
    Class cls = new_subclass([Mortal class]);
    for (int is_overridden = 0; is_overridden < 2; is_overridden++) {
        id object = objc_opt_new(cls);
        CHECK(objc_opt_self(object) == object && objc_opt_class(object) == cls && objc_opt_class(cls) == cls);
        CHECK(objc_opt_isKindOfClass(object, [Mortal class]) && !objc_opt_isKindOfClass(cls, cls));
        CHECK(objc_opt_respondsToSelector(object, @selector(lastWords)));
        CHECK_LOG(is_overridden ? "self" : "");
        class_addMethod(cls, @selector(self), (IMP)noting, "");
        [object release];
    }
    CHECK_DEATHS(2);
}

static void test_finalize_leaves_an_object_alive(void) {
    Mortal *object = [Mortal new];
    SEND(void, object, @selector(finalize));
    CHECK_DEATHS(0);
    [object release];
    CHECK_DEATHS(1);
}

int main(void) {
    test_the_count_overflows_and_returns([Mortal new]);
    test_the_count_overflows_and_returns(new_with_plain_class_pointer());
    test_threads_share_a_count([Mortal new]);
    test_threads_share_a_count(new_with_plain_class_pointer());
    test_racing_releases_deallocate_once();
    test_a_dying_object_cannot_be_revived();
    test_a_change_of_class_keeps_the_count();
    test_nil_and_classes_are_not_counted();
    test_overrides();
    test_shortcuts_honour_overrides();
    test_custom_dealloc_initiation();
    test_finalize_leaves_an_object_alive();
    test_swizzling_the_root_class();
}
