// Combines, boxes, describes and parses points, sizes and rectangles.
#import <Foundation/NSGeometry.h>

#import "foundation/text/concrete.h"
#import "foundation/text/numbers.h"

BOOL NSIsEmptyRect(NSRect rect) { return !(rect.size.width > 0 && rect.size.height > 0); }

BOOL NSPointInRect(NSPoint point, NSRect rect) {
    return !NSIsEmptyRect(rect) && CGRectContainsPoint(rect, point);
}

BOOL NSContainsRect(NSRect outer, NSRect inner) {
    return !NSIsEmptyRect(outer) && !NSIsEmptyRect(inner) && CGRectContainsRect(outer, inner);
}

BOOL NSIntersectsRect(NSRect a, NSRect b) {
    return !NSIsEmptyRect(a) && !NSIsEmptyRect(b) && CGRectIntersectsRect(a, b);
}

NSRect NSIntersectionRect(NSRect a, NSRect b) {
    return NSIntersectsRect(a, b) ? CGRectIntersection(a, b) : NSZeroRect;
}

NSRect NSUnionRect(NSRect a, NSRect b) {
    if (NSIsEmptyRect(a)) return NSIsEmptyRect(b) ? NSZeroRect : b;
    return NSIsEmptyRect(b) ? a : CGRectUnion(a, b);
}

NSRect NSOffsetRect(NSRect rect, CGFloat dx, CGFloat dy) {
    return NSMakeRect(NSMinX(rect) + dx, NSMinY(rect) + dy, NSWidth(rect), NSHeight(rect));
}

NSRect NSInsetRect(NSRect rect, CGFloat dx, CGFloat dy) {
    return NSMakeRect(NSMinX(rect) + dx, NSMinY(rect) + dy, NSWidth(rect) - 2 * dx, NSHeight(rect) - 2 * dy);
}

NSRect NSRectFromString(NSString *string) {
    Text text = TEXT_OF(string);
    double numbers[4] = {0};
    for (NSUInteger position = 0, found = 0; position < text.length && found < 4;) {
        NSUInteger length =
            text_at(text, position) > ' ' ? text_read_double(text_from(text, position), &numbers[found]) : 0;
        found += length > 0;
        position += length ?: 1;
    }
    return NSMakeRect(numbers[0], numbers[1], numbers[2], numbers[3]);
}

NSPoint NSPointFromString(NSString *string) { return NSRectFromString(string).origin; }

NSSize NSSizeFromString(NSString *string) {
    NSPoint pair = NSPointFromString(string);
    return NSMakeSize(pair.x, pair.y);
}

static NSString *pair(CGFloat first, CGFloat second) {
    return [NSString stringWithFormat:@"{%.17g, %.17g}", first, second];
}

NSString *NSStringFromPoint(NSPoint point) { return pair(point.x, point.y); }
NSString *NSStringFromSize(NSSize size) { return pair(size.width, size.height); }

NSString *NSStringFromRect(NSRect rect) {
    return
        [NSString stringWithFormat:@"{%@, %@}", NSStringFromPoint(rect.origin), NSStringFromSize(rect.size)];
}

#define BOX(Type, make, read)                                                                                \
    +(NSValue *)make : (Type)value {                                                                         \
        return [self valueWithBytes:&value objCType:@encode(Type)];                                          \
    }                                                                                                        \
    -(Type)read {                                                                                            \
        Type value;                                                                                          \
        [self getValue:&value size:sizeof value];                                                            \
        return value;                                                                                        \
    }

@implementation NSValue (NSValueGeometryExtensions)
BOX(NSPoint, valueWithPoint, pointValue)
BOX(NSSize, valueWithSize, sizeValue)
BOX(NSRect, valueWithRect, rectValue)
@end
