// A category's method wins over the class's, the last linked first, and overwrites nothing.
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>
#include <stdlib.h>

@protocol Dimmable
@end

@interface Lamp : NSObject
- (const char *)colour;
- (const char *)socket;
+ (const char *)maker;
@end

@interface DeskLamp : Lamp
@end
