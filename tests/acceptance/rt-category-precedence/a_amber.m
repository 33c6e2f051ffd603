// A category's method wins over the class's, the last linked first, and overwrites nothing.
#import "lamp.h"

// Linked before the class itself, and still takes precedence over it.
@interface Lamp (Amber) <Dimmable>
@end
@implementation Lamp (Amber)
- (const char *)colour {
    return "amber";
}
- (const char *)socket {
    return "bayonet";
}
+ (const char *)maker {
    return "Amber Works";
}
@end
