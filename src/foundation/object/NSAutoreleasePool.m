// NSAutoreleasePool, on the runtime's pools. The oldest object in each pool is a marker whose death
// frees the NSAutoreleasePool, so one that is abandoned goes when an enclosing pool is drained.
#import "foundation/support/raise.h"
#import <Foundation/Foundation.h>
#include <objc/objc-internal.h>
#include <objc/runtime.h>

@interface _NSPoolMarker : NSObject {
  @public
    id pool;
}
@end

@implementation _NSPoolMarker

- (void)dealloc {
    [pool dealloc];
    [super dealloc];
}

@end

@implementation NSAutoreleasePool {
    void *_token;
}

- (instancetype)init {
    if (!(self = [super init])) return nil;
    _token = objc_autoreleasePoolPush();
    _NSPoolMarker *marker = [[_NSPoolMarker new] autorelease];
    marker->pool = self;
    return self;
}

- (void)drain {
    if (_token)
        objc_autoreleasePoolPop(_token);
    else
        [super release];
}

- (oneway void)release {
    [self drain];
}

- (instancetype)retain {
    raise_for_method(NSInvalidArgumentException, self, _cmd, "Cannot retain an autorelease pool");
}

- (instancetype)autorelease {
    raise_for_method(NSInvalidArgumentException, self, _cmd, "Cannot autorelease an autorelease pool");
}

+ (void)addObject:(id)object {
    if (object) _objc_rootAutorelease(object);
}

- (void)addObject:(id)object {
    [NSAutoreleasePool addObject:object];
}

@end
