// The class that a debugger which knows nothing of extended tags finds for one. It has no instances.
#include <objc/NSObject.h>

@interface __NSUnrecognizedTaggedPointer : NSObject
@end

@implementation __NSUnrecognizedTaggedPointer
@end
