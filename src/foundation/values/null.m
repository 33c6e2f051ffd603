// NSNull, of which there is only ever one instance.
#import <Foundation/NSNull.h>

#import "foundation/support/singleton.h"

#include <CoreFoundation/CFBase.h>
#import <Foundation/NSString.h>

DECLARE_CLASS_SYMBOL(NSNull);
static Singleton null = {&CLASS_SYMBOL(NSNull)};
const CFNullRef kCFNull = (CFNullRef)&null;

@implementation NSNull
SINGLETON_METHODS

+ (NSNull *)null {
    return (id)&null;
}
+ (instancetype)allocWithZone:(NSZone *)zone {
    return (id)&null;
}
- (id)copyWithZone:(NSZone *)zone {
    return self;
}
- (NSString *)description {
    return @"<null>";
}
@end
