// The order of +load: before constructors, superclasses first, categories last.
#import "tree.h"

__attribute__((constructor)) static void constructor(void) { puts("C constructor"); }

@implementation Leaf (First)
+ (void)load {
    puts("load Leaf(First)");
}
@end

@implementation Leaf
+ (void)load {
    puts("load Leaf");
}
@end
