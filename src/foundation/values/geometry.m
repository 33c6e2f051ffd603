// Boxes and describes points, sizes and rectangles.
#import <Foundation/NSGeometry.h>

#import <Foundation/NSString.h>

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
