// Misuse ends with a message that names what is wrong, never with a bare crash.
// flags: -fno-objc-arc
#include "runtime_check.h"

#include <sys/resource.h>

@interface Widget : NSObject
@end
@implementation Widget
@end

static void note_mutation(id collection) { note("%s", object_getClassName(collection)); }

static void test_mutation_during_enumeration(id widget) {
    CHECK_DIES("mutat", objc_enumerationMutation(widget));
    objc_setEnumerationMutationHandler(note_mutation);
    objc_enumerationMutation(widget);
    CHECK_LOG("Widget");
}

static void test_selectors(id widget) {
    CHECK_DIES("-[Widget frob]: unrecognized selector", SEND(void, widget, @selector(frob)));
    CHECK_DIES("-[Widget frob]: unrecognized selector", [widget doesNotRecognizeSelector:@selector(frob)]);
    CHECK_DIES("unrecognized selector", [widget performSelector:NULL]);
    CHECK_DIES("<null selector>", SEND(void, widget, NULL));
    static char never_registered[] = "self";
    CHECK_DIES("-lobjc", SEND(void, widget, (SEL)(void *)never_registered));
}

static void test_a_superclass_cycle(void) {
    Class parent = new_subclass([Widget class]), child = new_subclass(parent);
    CHECK_DIES(class_getName(parent), class_setSuperclass(parent, child));
}

static void test_an_overwritten_weak_variable(id widget) {
    id variable;
    objc_initWeak(&variable, widget);
    CHECK_DIES("not in the weak references table", variable = [Widget new], objc_loadWeak(&variable));
    objc_destroyWeak(&variable);
}

static void test_an_association_on_nil(id widget) {
    CHECK_DIES("nil", objc_setAssociatedObject(nil, widget, widget, OBJC_ASSOCIATION_RETAIN));
}

static void test_what_only_looks_like_a_class(void) {
    Class real = new_subclass([Widget class]), *words = (Class *)real;
    Class forgery[5];
    memcpy(forgery, real, sizeof forgery);
    CHECK(!class_isMetaClass((Class)forgery));
    CHECK_DIES("unknown class", class_addMethod((Class)forgery, @selector(one), (IMP)return_one, "i@:"));
    CHECK_DIES("unknown class", class_addIvar((Class)forgery, "one", 1, 0, "c"));
    CHECK_DIES("unknown class", class_setIvarLayout((Class)forgery, NULL));
    CHECK_DIES("Memory corruption", words[1] = real, class_getInstanceMethod(real, @selector(init)));
}

static void test_running_out_of_memory(void) {
    Class vast = objc_allocateClassPair([Widget class], "Vast", 0);
    class_addIvar(vast, "bytes", 1 << 30, 0, "");
    objc_registerClassPair(vast);
    CHECK(!class_createInstance(vast, SIZE_MAX - 4));
    // Neither a sanitizer nor an emulator lets a program limit its own address space.
    if (getenv("TEST_TRAITS") && *getenv("TEST_TRAITS")) return;
    struct rlimit limit = {1 << 29, 1 << 29};
    CHECK_DIES("allocate object of class 'Vast' failed", setrlimit(RLIMIT_AS, &limit), [vast alloc]);
}

int main(void) {
    id widget = [Widget new];
    test_mutation_during_enumeration(widget);
    test_selectors(widget);
    test_a_superclass_cycle();
    test_running_out_of_memory();
    test_what_only_looks_like_a_class();
    test_an_overwritten_weak_variable(widget);
    test_an_association_on_nil(widget);

    [widget release];
}
