// NSTextCheckingResult. The ranges follow the object in one allocation, and never change.
#import "foundation/regex/engine.h"
#import "foundation/support/references.h"
#import "foundation/support/memory.h"
#import "foundation/support/raise.h"
#import <Foundation/NSException.h>
#import <objc/runtime.h>
#include <string.h>

@implementation NSTextCheckingResult {
    NSRange *_ranges;
}

+ (NSTextCheckingResult *)regularExpressionCheckingResultWithRanges:(NSRangePointer)ranges
                                                              count:(NSUInteger)count
                                                  regularExpression:(NSRegularExpression *)expression {
    if (!ranges || count == 0)
        raise_for_method(NSInvalidArgumentException, self, _cmd, "must have at least one range");
    NSTextCheckingResult *result = checked_instance(self, count * sizeof *ranges);
    result->_ranges = memcpy(object_getIndexedIvars(result), ranges, count * sizeof *ranges);
    result->_numberOfRanges = count;
    result->_regularExpression = [expression retain];
    return [result autorelease];
}

STRONG_REFERENCES(_regularExpression)

- (void)dealloc {
    [_regularExpression release];
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}

- (NSTextCheckingType)resultType {
    return NSTextCheckingTypeRegularExpression;
}

- (NSRange)range {
    return [self rangeAtIndex:0];
}

- (NSRange)rangeAtIndex:(NSUInteger)index {
    if (index >= _numberOfRanges)
        raise_for_method(NSRangeException, self, _cmd, "index %lu out of bounds", index);
    return _ranges[index];
}

- (NSRange)rangeWithName:(NSString *)name {
    NSUInteger index = _regularExpression ? [_regularExpression indexOfGroupNamed:name] : NSNotFound;
    return index < _numberOfRanges ? _ranges[index] : NSMakeRange(NSNotFound, 0);
}

- (NSTextCheckingResult *)resultByAdjustingRangesWithOffset:(NSInteger)offset {
    NSTextCheckingResult *result = [self.class regularExpressionCheckingResultWithRanges:_ranges
                                                                                   count:_numberOfRanges
                                                                       regularExpression:_regularExpression];
    for (NSUInteger i = 0; i < _numberOfRanges; i++) {
        if (_ranges[i].location == NSNotFound) continue;
        result->_ranges[i].location += (NSUInteger)offset;
        if (result->_ranges[i].location >= NSNotFound)
            raise_for_method(NSInvalidArgumentException, self, _cmd,
                             "%ld invalid offset for range {%lu, %lu}", offset, _ranges[i].location,
                             _ranges[i].length);
    }
    return result;
}

- (NSString *)description {
    return [NSString
        stringWithFormat:@"%@%@{%@}", [super description], NSStringFromRange(self.range), _regularExpression];
}

@end
