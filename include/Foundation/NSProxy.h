/* The root class of stand-ins: it implements as little as it can, so that nearly everything is forwarded. */
#import <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

__attribute__((objc_root_class, visibility("default")))
@interface NSProxy<NSObject> {
    __unsafe_unretained Class isa;
}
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
