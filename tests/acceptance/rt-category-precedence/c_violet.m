// A category's method wins over the class's, the last linked first, and overwrites nothing.
#import "lamp.h"

@implementation Lamp (Violet)
- (const char *)colour {
    return "violet";
}
@end

static const char *answer(Method m, id receiver) {
    return ((const char *(*)(id, SEL))method_getImplementation(m))(receiver, method_getName(m));
}

static void listAll(const char *title, Class cls, SEL sel, id receiver) {
    unsigned n;
    Method *methods = class_copyMethodList(cls, &n);
    printf("%s:", title);
    for (unsigned i = 0; i < n; i++)
        if (sel_isEqual(method_getName(methods[i]), sel)) printf(" [%s]", answer(methods[i], receiver));
    printf("\n");
    free(methods);
}

static const char *green(id self, SEL _cmd) { return "green"; }

int main(void) {
    Lamp *lamp = [Lamp new];
    DeskLamp *desk = [DeskLamp new];
    printf("lamp: %s, %s, %s\n", [lamp colour], [lamp socket], [Lamp maker]);
    printf("desk lamp: %s, %s, %s\n", [desk colour], [desk socket], [DeskLamp maker]);
    printf("category protocol adopted: %d\n", (int)[lamp conformsToProtocol:@protocol(Dimmable)]);
    printf("class_getInstanceMethod picks %s\n",
           answer(class_getInstanceMethod([Lamp class], @selector(colour)), lamp));
    listAll("every colour", [Lamp class], @selector(colour), lamp);
    listAll("every maker", object_getClass([Lamp class]), @selector(maker), [Lamp class]);

    class_replaceMethod([Lamp class], @selector(colour), (IMP)green, "r*@:");
    listAll("after replacing", [Lamp class], @selector(colour), lamp);

    class_addMethod([Lamp class], sel_registerName("addedFirst"), (IMP)green, "r*@:");
    class_addMethod([Lamp class], sel_registerName("addedSecond"), (IMP)green, "r*@:");
    unsigned n;
    Method *methods = class_copyMethodList([Lamp class], &n);
    printf("%u methods, starting with %s, %s\n", n, sel_getName(method_getName(methods[0])),
           sel_getName(method_getName(methods[1])));
    free(methods);
    return 0;
}
