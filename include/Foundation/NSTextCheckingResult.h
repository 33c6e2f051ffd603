// NSTextCheckingResult: one match of a regular expression, with the range of each capture group.
#pragma once

#import <Foundation/NSObject.h>
#import <Foundation/NSRange.h>

@class NSRegularExpression;

NS_ASSUME_NONNULL_BEGIN

typedef NS_OPTIONS(uint64_t, NSTextCheckingType) {
    NSTextCheckingTypeRegularExpression = 1ULL << 10,
};

FOUNDATION_EXPORT
@interface NSTextCheckingResult : NSObject <NSCopying>
+ (NSTextCheckingResult *)regularExpressionCheckingResultWithRanges:(NSRangePointer)ranges
                                                              count:(NSUInteger)count
                                                  regularExpression:(NSRegularExpression *)expression;

@property (readonly) NSTextCheckingType resultType;
@property (nullable, readonly, copy) NSRegularExpression *regularExpression;
@property (readonly) NSRange range;
@property (readonly) NSUInteger numberOfRanges;

// A group that took no part in the match has the range {NSNotFound, 0}.
- (NSRange)rangeAtIndex:(NSUInteger)index;
- (NSRange)rangeWithName:(NSString *)name;
- (NSTextCheckingResult *)resultByAdjustingRangesWithOffset:(NSInteger)offset;
@end

NS_ASSUME_NONNULL_END
