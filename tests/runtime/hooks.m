// The hooks that a program can put into the runtime, and the messages that only some classes ask for.
// flags: -fno-objc-arc
#include "runtime_check.h"

@protocol Marked
@end

@interface Plant : NSObject
@end
@implementation Plant
@end

@interface Tree : Plant <Marked>
@end
@implementation Tree
@end

@interface TallTree : Tree
@end
@implementation TallTree
@end

static objc_hook_getClass previous_class_hook;

static BOOL supply_class(const char *name, Class *cls) {
    note("%s", name);
    CHECK(!objc_getClass(name)); // and the hook is not entered again
    if (strcmp(name, "Alias") != 0) return previous_class_hook(name, cls);
    *cls = objc_getClass("Tree");
    return YES;
}

static void test_a_hook_supplies_missing_classes(void) {
    objc_setHook_getClass(supply_class, &previous_class_hook);
    CHECK_EQ(objc_lookUpClass("Alias"), [Tree class]);
    CHECK(!objc_getClass("Missing") && objc_getClass("Plant"));
    CHECK_LOG("Alias Missing");
}

static objc_hook_getImageName previous_image_hook;

static BOOL name_image(Class cls, const char **name) {
    if (cls != [Tree class]) return previous_image_hook(cls, name);
    *name = "forest";
    return YES;
}

static void test_a_hook_names_images(void) {
    objc_setHook_getImageName(name_image, &previous_image_hook);
    CHECK_STR(class_getImageName([Tree class]), "forest");
    CHECK(strstr(class_getImageName([NSObject class]), "libobjc"));
}

static const char *name_class(Class cls) {
    note("asked");
    return "Late";
}

static void test_a_hook_names_nameless_classes(void) {
    CHECK(!objc_allocateClassPair([Plant class], NULL, 0));
    objc_hook_lazyClassNamer previous;
    objc_setHook_lazyClassNamer(name_class, &previous);
    Class cls = objc_allocateClassPair([Plant class], NULL, 0);
    objc_registerClassPair(cls);
    [[cls new] release];
    CHECK(!previous(cls));
    CHECK_LOG("");
    CHECK_STR(object_getClassName(cls), "Late");
    CHECK_STR(class_getName(cls), "Late");
    CHECK_LOG("asked");
    objc_disposeClassPair(cls);
}

static void note_plant(void *context, Class cls) {
    if (class_getSuperclass(cls) == context || cls == context) note("%s", class_getName(cls));
}

static void test_a_listener_hears_of_past_and_future_initialization(void) {
    _objc_addWillInitializeClassFunc(note_plant, [Tree class]);
    CHECK_LOG("Tree");
    [TallTree self];
    [TallTree self];
    CHECK_LOG("TallTree");
}

static void note_classes(const void *image, const char *prefix, Protocol *protocol, Class ancestor) {
    objc_enumerateClasses(image, prefix, protocol, ancestor, ^(Class cls, BOOL *stop) {
        note("%s", class_getName(cls));
        *stop = cls == [Tree class] && !protocol;
    });
}

static void test_enumerating_classes(void) {
    note_classes(NULL, NULL, NULL, Nil);
    CHECK_LOG("Plant Tree");
    note_classes(NULL, NULL, @protocol(Marked), Nil);
    CHECK_LOG("Tree TallTree");
    note_classes(NULL, "Ta", NULL, Nil);
    note_classes(NULL, NULL, NULL, [Tree class]);
    CHECK_LOG("TallTree TallTree");
    Class made = new_subclass([Plant class]);
    note_classes(OBJC_DYNAMIC_CLASSES, NULL, NULL, [Plant class]);
    CHECK_LOG(class_getName(made));
}

static void note_selector(id self, SEL _cmd) { note("%s", sel_getName(_cmd)); }

static void test_a_class_can_hear_of_side_data(void) {
    Class cls = new_subclass([Plant class]);
    class_addMethod(cls, sel_registerName("_noteAssociatedObjects"), (IMP)note_selector, "v@:");
    class_addMethod(cls, sel_registerName("_setWeaklyReferenced"), (IMP)note_selector, "v@:");
    id object = [new_subclass(cls) new], variable;
    objc_setAssociatedObject(object, cls, cls, OBJC_ASSOCIATION_ASSIGN);
    objc_setAssociatedObject(object, object, cls, OBJC_ASSOCIATION_ASSIGN);
    objc_initWeak(&variable, object);
    CHECK_LOG("_noteAssociatedObjects _setWeaklyReferenced");
    [object release];
}

int main(void) {
    test_a_hook_supplies_missing_classes();
    test_a_hook_names_images();
    test_a_hook_names_nameless_classes();
    test_a_listener_hears_of_past_and_future_initialization();
    test_enumerating_classes();
    test_a_class_can_hear_of_side_data();
}
