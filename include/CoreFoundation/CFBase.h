// The types that CoreFoundation's functions share. A CFTypeRef is an Objective-C object, so casts bridge.
#pragma once

#include <Foundation/NSObjCRuntime.h>
#include <selkie/platform/MacTypes.h>

#define CF_EXPORT FOUNDATION_EXPORT
#define CF_INLINE NS_INLINE
#define CF_ENUM NS_ENUM
#define CF_OPTIONS NS_OPTIONS
#define CF_ASSUME_NONNULL_BEGIN NS_ASSUME_NONNULL_BEGIN
#define CF_ASSUME_NONNULL_END NS_ASSUME_NONNULL_END
#define CF_RETURNS_RETAINED __attribute__((cf_returns_retained))
#define CF_RETURNS_NOT_RETAINED __attribute__((cf_returns_not_retained))
#define CF_CONSUMED __attribute__((cf_consumed))
#define CF_RELEASES_ARGUMENT CF_CONSUMED
#define CF_BRIDGED_TYPE(cls) __attribute__((objc_bridge(cls)))
#ifdef __cplusplus
#define CF_EXTERN_C_BEGIN extern "C" {
#define CF_EXTERN_C_END }
#else
#define CF_EXTERN_C_BEGIN
#define CF_EXTERN_C_END
#endif

typedef long CFIndex;
typedef unsigned long CFOptionFlags;
typedef unsigned long CFHashCode;
typedef const CF_BRIDGED_TYPE(id) void *CFTypeRef;
typedef const struct CF_BRIDGED_TYPE(NSString) __CFString *CFStringRef;
typedef const struct CF_BRIDGED_TYPE(NSNull) __CFNull *CFNullRef;

typedef CF_ENUM(CFIndex, CFComparisonResult) {
    kCFCompareLessThan = -1,
    kCFCompareEqualTo,
    kCFCompareGreaterThan,
};

static const CFIndex kCFNotFound = -1;

typedef struct {
    CFIndex location, length;
} CFRange;

CF_INLINE CFRange CFRangeMake(CFIndex location, CFIndex length) {
    CFRange range = {location, length};
    return range;
}

// There is one allocator.
typedef const struct __CFAllocator *CFAllocatorRef;
#define kCFAllocatorDefault ((CFAllocatorRef)0)
#define kCFAllocatorSystemDefault kCFAllocatorDefault

CF_EXPORT const CFNullRef kCFNull;

// As on a Mac, these end the program if given NULL.
CF_EXPORT CFTypeRef CFRetain(CFTypeRef object);
CF_EXPORT void CFRelease(CFTypeRef object);
CF_EXPORT CFTypeRef CFAutorelease(CFTypeRef CF_CONSUMED object);
CF_EXPORT CFIndex CFGetRetainCount(CFTypeRef object);
CF_EXPORT Boolean CFEqual(CFTypeRef a, CFTypeRef b);
CF_EXPORT CFHashCode CFHash(CFTypeRef object);

CF_EXPORT CFStringRef CFCopyDescription(CFTypeRef object) CF_RETURNS_RETAINED;
