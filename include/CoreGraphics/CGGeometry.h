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

// The rectangle that is nowhere, as the intersection of two that are apart is.
static const CGRect CGRectNull = {{__builtin_inf(), __builtin_inf()}, {0, 0}};

NS_INLINE bool CGRectIsNull(CGRect rect) {
    return rect.origin.x > CGFLOAT_MAX || rect.origin.y > CGFLOAT_MAX;
}

NS_INLINE CGRect CGRectBetween_(CGFloat left, CGFloat bottom, CGFloat right, CGFloat top) {
    CGRect rect = CGRectMake(left, bottom, right - left, top - bottom);
    return rect.size.width >= 0 && rect.size.height >= 0 ? rect : CGRectNull;
}

NS_INLINE CGRect CGRectOffset(CGRect rect, CGFloat dx, CGFloat dy) {
    return CGRectMake(CGRectGetMinX(rect) + dx, CGRectGetMinY(rect) + dy, CGRectGetWidth(rect),
                      CGRectGetHeight(rect));
}

NS_INLINE CGRect CGRectInset(CGRect rect, CGFloat dx, CGFloat dy) {
    return CGRectBetween_(CGRectGetMinX(rect) + dx, CGRectGetMinY(rect) + dy, CGRectGetMaxX(rect) - dx,
                          CGRectGetMaxY(rect) - dy);
}

NS_INLINE CGRect CGRectIntersection(CGRect a, CGRect b) {
    return CGRectBetween_(MAX(CGRectGetMinX(a), CGRectGetMinX(b)), MAX(CGRectGetMinY(a), CGRectGetMinY(b)),
                          MIN(CGRectGetMaxX(a), CGRectGetMaxX(b)), MIN(CGRectGetMaxY(a), CGRectGetMaxY(b)));
}

NS_INLINE CGRect CGRectUnion(CGRect a, CGRect b) {
    if (CGRectIsNull(a) || CGRectIsNull(b)) return CGRectIsNull(a) ? b : a;
    return CGRectBetween_(MIN(CGRectGetMinX(a), CGRectGetMinX(b)), MIN(CGRectGetMinY(a), CGRectGetMinY(b)),
                          MAX(CGRectGetMaxX(a), CGRectGetMaxX(b)), MAX(CGRectGetMaxY(a), CGRectGetMaxY(b)));
}

// Rectangles that only share an edge do not intersect.
NS_INLINE bool CGRectIntersectsRect(CGRect a, CGRect b) {
    return CGRectGetMinX(a) < CGRectGetMaxX(b) && CGRectGetMinX(b) < CGRectGetMaxX(a) &&
           CGRectGetMinY(a) < CGRectGetMaxY(b) && CGRectGetMinY(b) < CGRectGetMaxY(a);
}

NS_INLINE bool CGRectContainsRect(CGRect outer, CGRect inner) {
    return CGRectIsNull(inner) ||
           (CGRectGetMinX(outer) <= CGRectGetMinX(inner) && CGRectGetMaxX(inner) <= CGRectGetMaxX(outer) &&
            CGRectGetMinY(outer) <= CGRectGetMinY(inner) && CGRectGetMaxY(inner) <= CGRectGetMaxY(outer));
}
