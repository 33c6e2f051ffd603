// The root class of stand-ins: it implements as little as it can, so that nearly everything is forwarded.
#pragma once

#import <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NS_ROOT_CLASS @interface NSProxy<NSObject> { __unsafe_unretained Class isa; }
+ (id)alloc;
+ (id)allocWithZone:(nullable NSZone *)zone;
+ (Class)class;
+ (BOOL)respondsToSelector:(SEL)selector;

- (void)forwardInvocation:(NSInvocation *)invocation;
- (nullable NSMethodSignature *)methodSignatureForSelector:(SEL)selector;
- (void)dealloc;
@property (readonly, copy) NSString *description;
@property (readonly, copy) NSString *debugDescription;
@end

NS_ASSUME_NONNULL_END
