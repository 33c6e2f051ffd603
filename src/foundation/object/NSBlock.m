// Blocks can be copied, and say so. The class and its -copyWithZone: are the runtime's.
#import <Foundation/NSObject.h>

FOUNDATION_EXPORT
@interface NSBlock : NSObject
- (id)copyWithZone:(NSZone *)zone;
@end

@interface NSBlock (Copying) <NSCopying>
@end

@implementation NSBlock (Copying)
@end
