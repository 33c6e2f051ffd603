// What Foundation adds to the runtime's NSObject: the copying protocols, class names and raw allocation.
#pragma once

#import <Foundation/NSObjCRuntime.h>
#import <Foundation/NSZone.h>
#import <objc/NSObject.h>

@class NSCoder, NSInvocation, NSMethodSignature, NSString;

NS_ASSUME_NONNULL_BEGIN

@protocol NSCopying
- (id)copyWithZone:(nullable NSZone *)zone;
@end

@protocol NSMutableCopying
- (id)mutableCopyWithZone:(nullable NSZone *)zone;
@end

// Classes may adopt these, but Foundation has no coder, and none of its own classes does.
@protocol NSCoding
- (void)encodeWithCoder:(NSCoder *)coder;
- (nullable instancetype)initWithCoder:(NSCoder *)coder;
@end

@protocol NSSecureCoding <NSCoding>
@property (class, readonly) BOOL supportsSecureCoding;
@end

@interface NSObject (NSObjectAdditions)
@property (readonly, copy) NSString *className;
+ (NSString *)className;
+ (NSInteger)version;
+ (void)setVersion:(NSInteger)version;
@end

#if __has_feature(objc_arc)
NS_INLINE const void *_Nullable CFBridgingRetain(id _Nullable object) {
    return (__bridge_retained const void *)object;
}
NS_INLINE id _Nullable CFBridgingRelease(const void *_Nullable __attribute__((cf_consumed)) pointer) {
    return (__bridge_transfer id)pointer;
}
#else
NS_INLINE const void *_Nullable CFBridgingRetain(id _Nullable object) { return [object retain]; }
NS_INLINE id _Nullable CFBridgingRelease(const void *_Nullable __attribute__((cf_consumed)) pointer) {
    return [(id)pointer autorelease];
}

FOUNDATION_EXPORT id NSAllocateObject(Class cls, NSUInteger extraBytes, NSZone *_Nullable zone)
    __attribute__((ns_returns_retained));
FOUNDATION_EXPORT void NSDeallocateObject(id object);
#endif

NS_ASSUME_NONNULL_END
