// A weak reference does not keep its object alive, and reads nil from the moment dealloc begins.
#import <Foundation/Foundation.h>

@interface Node : NSObject
@property (copy) NSString *name;
@property (strong) Node *child;
@property (weak) Node *parent; // Were this strong, neither node would ever be freed.
@end

@implementation Node
- (void)dealloc {
    printf("freeing the %s\n", _name.UTF8String);
    if (_child) printf("its child's parent is %s\n", _child.parent ? "still set" : "already nil");
}
@end

int main(void) {
    __weak Node *watcher;
    @autoreleasepool {
        Node *root = [Node new], *leaf = [Node new];
        root.name = @"root";
        leaf.name = @"leaf";
        root.child = leaf;
        leaf.parent = root;
        watcher = leaf;
        printf("the leaf's parent is the %s\n", watcher.parent.name.UTF8String);
    }
    printf("the watcher is %s\n", watcher ? "still set" : "nil");
}
