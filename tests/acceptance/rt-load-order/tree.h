// The order of +load: before constructors, superclasses first, categories last.
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>

@interface Trunk : NSObject
@end
@interface Branch : Trunk
@end
@interface Leaf : Branch
@end
@interface Moss : NSObject
@end
@interface Acorn : NSObject
@end
@interface Acorn (Last)
+ (const char *)sprout;
@end
@interface Dew : NSObject
- (void)settle;
@end
