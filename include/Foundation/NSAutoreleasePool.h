/* An autorelease pool as an object, for code without ARC. It nests freely with @autoreleasepool. */
#import <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

__attribute__((visibility("default")))
#if __has_feature(objc_arc)
__attribute__((unavailable("use @autoreleasepool under ARC")))
#endif
@interface NSAutoreleasePool : NSObject
+ (void)addObject:(id)object;
- (void)addObject:(id)object;
- (void)drain;
@end

NS_ASSUME_NONNULL_END
