// Points, sizes and rectangles, which on a Mac come with Foundation. Nothing else of CoreGraphics exists.
#pragma once

#include <Foundation/NSObjCRuntime.h>
#include <float.h>

typedef double CGFloat;
#define CGFLOAT_DEFINED 1
#define CGFLOAT_IS_DOUBLE 1
#define CGFLOAT_MIN DBL_MIN
#define CGFLOAT_MAX DBL_MAX
#define CGFLOAT_EPSILON DBL_EPSILON

// clang-format off
typedef struct __attribute__((objc_boxable)) CGPoint { CGFloat x, y; } CGPoint;
typedef struct __attribute__((objc_boxable)) CGSize { CGFloat width, height; } CGSize;
typedef struct __attribute__((objc_boxable)) CGRect { CGPoint origin; CGSize size; } CGRect;

NS_INLINE CGPoint CGPointMake(CGFloat x, CGFloat y) { CGPoint point = {x, y}; return point; }
NS_INLINE CGSize CGSizeMake(CGFloat width, CGFloat height) { CGSize size = {width, height}; return size; }
// clang-format on

NS_INLINE CGRect CGRectMake(CGFloat x, CGFloat y, CGFloat width, CGFloat height) {
    CGRect rect = {{x, y}, {width, height}};
    return rect;
}

static const CGPoint CGPointZero = {0, 0};
static const CGSize CGSizeZero = {0, 0};
static const CGRect CGRectZero = {{0, 0}, {0, 0}};

NS_INLINE bool CGPointEqualToPoint(CGPoint a, CGPoint b) { return a.x == b.x && a.y == b.y; }
NS_INLINE bool CGSizeEqualToSize(CGSize a, CGSize b) { return a.width == b.width && a.height == b.height; }

// These read a negative size as extending the other way from the origin.
NS_INLINE CGFloat CGRectGetWidth(CGRect rect) { return __builtin_fabs(rect.size.width); }
NS_INLINE CGFloat CGRectGetHeight(CGRect rect) { return __builtin_fabs(rect.size.height); }
NS_INLINE CGFloat CGRectGetMinX(CGRect rect) {
    return rect.origin.x + (rect.size.width < 0 ? rect.size.width : 0);
}
NS_INLINE CGFloat CGRectGetMinY(CGRect rect) {
    return rect.origin.y + (rect.size.height < 0 ? rect.size.height : 0);
}
NS_INLINE CGFloat CGRectGetMidX(CGRect rect) { return rect.origin.x + rect.size.width / 2; }
NS_INLINE CGFloat CGRectGetMidY(CGRect rect) { return rect.origin.y + rect.size.height / 2; }
NS_INLINE CGFloat CGRectGetMaxX(CGRect rect) {
    return rect.origin.x + (rect.size.width > 0 ? rect.size.width : 0);
}
NS_INLINE CGFloat CGRectGetMaxY(CGRect rect) {
    return rect.origin.y + (rect.size.height > 0 ? rect.size.height : 0);
}
NS_INLINE bool CGRectIsEmpty(CGRect rect) { return rect.size.width == 0 || rect.size.height == 0; }

NS_INLINE CGRect CGRectStandardize(CGRect rect) {
    return CGRectMake(CGRectGetMinX(rect), CGRectGetMinY(rect), CGRectGetWidth(rect), CGRectGetHeight(rect));
}

NS_INLINE bool CGRectEqualToRect(CGRect a, CGRect b) {
    a = CGRectStandardize(a);
    b = CGRectStandardize(b);
    return CGPointEqualToPoint(a.origin, b.origin) && CGSizeEqualToSize(a.size, b.size);
}

NS_INLINE bool CGRectContainsPoint(CGRect rect, CGPoint point) {
    return point.x >= CGRectGetMinX(rect) && point.x < CGRectGetMaxX(rect) &&
           point.y >= CGRectGetMinY(rect) && point.y < CGRectGetMaxY(rect);
}
