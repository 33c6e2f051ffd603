// Misuse ends with a message that names what is wrong, never with a bare crash.
// flags: -fno-objc-arc
#include "runtime_check.h"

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
    CHECK_DIES("not in the weak references table", variable = (id)((char *)widget + 16),
               objc_loadWeak(&variable));
    objc_destroyWeak(&variable);
}

static void test_an_association_on_nil(id widget) {
    CHECK_DIES("nil", objc_setAssociatedObject(nil, widget, widget, OBJC_ASSOCIATION_RETAIN));
}

int main(void) {
    id widget = [Widget new];
    test_mutation_during_enumeration(widget);
    test_selectors(widget);
    test_a_superclass_cycle();
    test_an_overwritten_weak_variable(widget);
    test_an_association_on_nil(widget);
    CHECK(!class_createInstance([Widget class], SIZE_MAX - 4));
    [widget release];
}
