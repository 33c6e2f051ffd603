// An object's isa leads to its class, and a class's to its metaclass, where the class methods are.
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

@interface Seal : NSObject
@end

@implementation Seal
+ (void)gather {
}
- (void)dive {
}
@end

static void show(Class cls) {
    printf(" -> %s%s", class_getName(cls), class_isMetaClass(cls) ? " (meta)" : "");
}

int main(void) {
    Seal *seal = [Seal new];
    Class metaclass = object_getClass([Seal class]);

    printf("isa: a seal");
    id step = seal;
    for (int i = 0; i < 4; i++) show(step = object_getClass(step));

    printf("\nsuperclass: Seal (meta)");
    for (Class cls = metaclass; (cls = class_getSuperclass(cls));) show(cls);

    printf("\nthe class has dive: %d, gather: %d\n", class_respondsToSelector([Seal class], @selector(dive)),
           class_respondsToSelector([Seal class], @selector(gather)));
    printf("the metaclass has dive: %d, gather: %d\n", class_respondsToSelector(metaclass, @selector(dive)),
           class_respondsToSelector(metaclass, @selector(gather)));
}
