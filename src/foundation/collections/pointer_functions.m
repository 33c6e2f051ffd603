// NSPointerFunctions: options and callbacks, which holding.m puts to use.
#import "foundation/collections/holding.h"

@implementation NSPointerFunctions

+ (NSPointerFunctions *)pointerFunctionsWithOptions:(NSPointerFunctionsOptions)options {
    return [[[self alloc] initWithOptions:options] autorelease];
}

- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options {
    if ((self = [super init])) _options = options;
    return self;
}

- (id)copyWithZone:(NSZone *)zone {
    NSPointerFunctions *copy = [[NSPointerFunctions alloc] initWithOptions:_options];
    copy.sizeFunction = self.sizeFunction;
    copy.hashFunction = self.hashFunction;
    copy.isEqualFunction = self.isEqualFunction;
    copy.descriptionFunction = self.descriptionFunction;
    copy.acquireFunction = self.acquireFunction;
    copy.relinquishFunction = self.relinquishFunction;
    return copy;
}

@end
