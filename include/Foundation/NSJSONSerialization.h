// JSON to and from dictionaries, arrays, strings, numbers and NSNull, nested at most 512 deep.
#pragma once

#import <Foundation/NSObject.h>

@class NSData, NSError;

NS_ASSUME_NONNULL_BEGIN

typedef NS_OPTIONS(NSUInteger, NSJSONReadingOptions) {
    NSJSONReadingMutableContainers = 1UL << 0,
    NSJSONReadingMutableLeaves = 1UL << 1,
    NSJSONReadingFragmentsAllowed = 1UL << 2,
    NSJSONReadingAllowFragments = NSJSONReadingFragmentsAllowed,
};

typedef NS_OPTIONS(NSUInteger, NSJSONWritingOptions) {
    NSJSONWritingPrettyPrinted = 1UL << 0,
    NSJSONWritingSortedKeys = 1UL << 1,
    NSJSONWritingFragmentsAllowed = 1UL << 2,
    NSJSONWritingWithoutEscapingSlashes = 1UL << 3,
};

FOUNDATION_EXPORT
@interface NSJSONSerialization : NSObject
// Reads UTF-8, UTF-16 or UTF-32. An error's NSDebugDescriptionErrorKey gives the fault and its place.
+ (nullable id)JSONObjectWithData:(NSData *)data
                          options:(NSJSONReadingOptions)options
                            error:(NSError **)error;

// Writes UTF-8. Raises NSInvalidArgumentException for an object that is not valid.
+ (nullable NSData *)dataWithJSONObject:(id)object
                                options:(NSJSONWritingOptions)options
                                  error:(NSError **)error;
+ (BOOL)isValidJSONObject:(nullable id)object;
@end

NS_ASSUME_NONNULL_END
