// NSTimeZone: a fixed offset from GMT, or the zone that the process runs in. No other is known by name.
#pragma once

#import <Foundation/NSDate.h>

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT
@interface NSTimeZone : NSObject <NSCopying>
// These follow TZ and /etc/localtime, as the C library does.
@property (class, readonly, copy) NSTimeZone *systemTimeZone;
@property (class, readonly, copy) NSTimeZone *localTimeZone;
// Nil beyond 18 hours either way.
+ (nullable instancetype)timeZoneForSecondsFromGMT:(NSInteger)seconds;

@property (readonly) NSInteger secondsFromGMT;
@property (readonly, getter=isDaylightSavingTime) BOOL daylightSavingTime;
@property (nullable, readonly, copy) NSString *abbreviation;
- (NSInteger)secondsFromGMTForDate:(NSDate *)date;
- (BOOL)isDaylightSavingTimeForDate:(NSDate *)date;
- (nullable NSString *)abbreviationForDate:(NSDate *)date;
- (BOOL)isEqualToTimeZone:(NSTimeZone *)other;
@end

NS_ASSUME_NONNULL_END
