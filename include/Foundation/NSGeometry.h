// Foundation's names for points, sizes and rectangles, and their boxes and descriptions.
#pragma once

#include <CoreGraphics/CGGeometry.h>
#import <Foundation/NSValue.h>

typedef CGPoint NSPoint;
typedef CGSize NSSize;
typedef CGRect NSRect;

static const NSPoint NSZeroPoint = {0, 0};
static const NSSize NSZeroSize = {0, 0};
static const NSRect NSZeroRect = {{0, 0}, {0, 0}};

NS_INLINE NSPoint NSMakePoint(CGFloat x, CGFloat y) { return CGPointMake(x, y); }
NS_INLINE NSSize NSMakeSize(CGFloat width, CGFloat height) { return CGSizeMake(width, height); }
NS_INLINE NSRect NSMakeRect(CGFloat x, CGFloat y, CGFloat width, CGFloat height) {
    return CGRectMake(x, y, width, height);
}

NS_INLINE BOOL NSEqualPoints(NSPoint a, NSPoint b) { return CGPointEqualToPoint(a, b); }
NS_INLINE BOOL NSEqualSizes(NSSize a, NSSize b) { return CGSizeEqualToSize(a, b); }
NS_INLINE BOOL NSEqualRects(NSRect a, NSRect b) {
    return NSEqualPoints(a.origin, b.origin) && NSEqualSizes(a.size, b.size);
}

NS_INLINE CGFloat NSMinX(NSRect rect) { return rect.origin.x; }
NS_INLINE CGFloat NSMinY(NSRect rect) { return rect.origin.y; }
NS_INLINE CGFloat NSMidX(NSRect rect) { return CGRectGetMidX(rect); }
NS_INLINE CGFloat NSMidY(NSRect rect) { return CGRectGetMidY(rect); }
NS_INLINE CGFloat NSMaxX(NSRect rect) { return rect.origin.x + rect.size.width; }
NS_INLINE CGFloat NSMaxY(NSRect rect) { return rect.origin.y + rect.size.height; }
NS_INLINE CGFloat NSWidth(NSRect rect) { return rect.size.width; }
NS_INLINE CGFloat NSHeight(NSRect rect) { return rect.size.height; }

NS_INLINE NSPoint NSPointFromCGPoint(CGPoint point) { return point; }
NS_INLINE CGPoint NSPointToCGPoint(NSPoint point) { return point; }
NS_INLINE NSSize NSSizeFromCGSize(CGSize size) { return size; }
NS_INLINE CGSize NSSizeToCGSize(NSSize size) { return size; }
NS_INLINE NSRect NSRectFromCGRect(CGRect rect) { return rect; }
NS_INLINE CGRect NSRectToCGRect(NSRect rect) { return rect; }

// Unlike CoreGraphics, these take a rectangle of negative size to be empty.
FOUNDATION_EXPORT BOOL NSIsEmptyRect(NSRect rect);
FOUNDATION_EXPORT BOOL NSPointInRect(NSPoint point, NSRect rect);
FOUNDATION_EXPORT BOOL NSContainsRect(NSRect outer, NSRect inner);
FOUNDATION_EXPORT BOOL NSIntersectsRect(NSRect a, NSRect b);
FOUNDATION_EXPORT NSRect NSIntersectionRect(NSRect a, NSRect b);
FOUNDATION_EXPORT NSRect NSUnionRect(NSRect a, NSRect b);
FOUNDATION_EXPORT NSRect NSOffsetRect(NSRect rect, CGFloat dx, CGFloat dy);
FOUNDATION_EXPORT NSRect NSInsetRect(NSRect rect, CGFloat dx, CGFloat dy);

NS_ASSUME_NONNULL_BEGIN

// These take the first numbers in the string, and 0 for any that are missing.
FOUNDATION_EXPORT NSPoint NSPointFromString(NSString *string);
FOUNDATION_EXPORT NSSize NSSizeFromString(NSString *string);
FOUNDATION_EXPORT NSRect NSRectFromString(NSString *string);

FOUNDATION_EXPORT NSString *NSStringFromPoint(NSPoint point);
FOUNDATION_EXPORT NSString *NSStringFromSize(NSSize size);
FOUNDATION_EXPORT NSString *NSStringFromRect(NSRect rect);

@interface NSValue (NSValueGeometryExtensions)
+ (NSValue *)valueWithPoint:(NSPoint)point;
+ (NSValue *)valueWithSize:(NSSize)size;
+ (NSValue *)valueWithRect:(NSRect)rect;
@property (readonly) NSPoint pointValue;
@property (readonly) NSSize sizeValue;
@property (readonly) NSRect rectValue;
@end

NS_ASSUME_NONNULL_END
