// The order of +load: before constructors, superclasses first, categories last.
#import "tree.h"

@implementation Dew
- (void)settle {
}
- (void)dealloc {
    puts("object autoreleased in +load is freed");
}
@end

@implementation Acorn
+ (void)initialize {
    puts("initialize Acorn");
}
@end

@implementation Acorn (Last)
+ (void)load {
    puts("load Acorn(Last)");
}
+ (const char *)sprout {
    return "sprouted";
}
@end

@implementation Leaf (Last)
+ (void)load {
    puts("load Leaf(Last)");
}
@end

int main(void) {
    puts("main");
    printf("found by name: %s\n", class_getName(objc_getClass("Branch")));
    puts("sending load to Branch");
    [Branch load];
    puts("sending load to Leaf");
    [Leaf load];
    return 0;
}
