// A category's method wins over the class's, the last linked first, and overwrites nothing.
#import "lamp.h"

@implementation Lamp
- (const char *)colour {
    return "white";
}
- (const char *)socket {
    return "screw";
}
+ (const char *)maker {
    return "Lamp Works";
}
@end

@implementation DeskLamp
- (const char *)socket {
    return "pin";
}
@end
