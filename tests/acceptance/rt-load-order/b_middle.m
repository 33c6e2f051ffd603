// The order of +load: before constructors, superclasses first, categories last.
#import "tree.h"

@implementation Moss
+ (void)load {
    puts("load Moss");
    // Acorn has no +load of its own, and this method comes from a category in a later file.
    printf("Moss is told: %s\n", [Acorn sprout]);
    __autoreleasing Dew *dew = [Dew new];
    [dew settle];
}
@end

@implementation Branch
@end

@implementation Trunk
+ (void)load {
    puts("load Trunk");
}
+ (void)initialize {
    printf("initialize %s\n", class_getName(self));
}
@end

@implementation Trunk (Middle)
+ (void)load {
    printf("load Trunk(Middle), self is %s\n", class_getName(self));
}
@end
