// NSObject's comparisons, in terms of -isEqual: and -compare:.
#import <Foundation/NSScriptWhoseTests.h>

#import <Foundation/NSValue.h>

// Any class's -compare: has the same signature as NSNumber's.
static NSComparisonResult order(id first, id second) { return [(NSNumber *)first compare:second]; }

@implementation NSObject (NSComparisonMethods)

- (BOOL)isEqualTo:(id)object {
    return [self isEqual:object];
}
- (BOOL)isNotEqualTo:(id)object {
    return ![self isEqualTo:object];
}
- (BOOL)isLessThan:(id)object {
    return object && order(self, object) < NSOrderedSame;
}
- (BOOL)isLessThanOrEqualTo:(id)object {
    return object && order(self, object) <= NSOrderedSame;
}
- (BOOL)isGreaterThan:(id)object {
    return object && order(self, object) > NSOrderedSame;
}
- (BOOL)isGreaterThanOrEqualTo:(id)object {
    return object && order(self, object) >= NSOrderedSame;
}

@end
