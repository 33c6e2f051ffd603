// NSTimeZone. An instance has a fixed offset, or else asks the C library about each date.
#import <Foundation/Foundation.h>

enum { SECONDS_PER_HOUR = 3600, LARGEST_OFFSET = 18 * SECONDS_PER_HOUR };

static struct tm local_time_at(NSDate *date) {
    time_t moment = (time_t)floor(fmin(fmax(date.timeIntervalSince1970, -1e15), 1e15));
    struct tm parts = {0};
    tzset();
    localtime_r(&moment, &parts);
    return parts;
}

@implementation NSTimeZone {
    BOOL _isSystems;
    NSInteger _offset;
}

+ (NSTimeZone *)systemTimeZone {
    NSTimeZone *zone = [[NSTimeZone new] autorelease];
    zone->_isSystems = YES;
    return zone;
}

+ (NSTimeZone *)localTimeZone {
    return self.systemTimeZone;
}

+ (instancetype)timeZoneForSecondsFromGMT:(NSInteger)seconds {
    if (seconds < -LARGEST_OFFSET || seconds > LARGEST_OFFSET) return nil;
    NSTimeZone *zone = [[self new] autorelease];
    zone->_offset = seconds;
    return zone;
}

- (NSInteger)secondsFromGMTForDate:(NSDate *)date {
    return _isSystems ? local_time_at(date).tm_gmtoff : _offset;
}

- (BOOL)isDaylightSavingTimeForDate:(NSDate *)date {
    return _isSystems && local_time_at(date).tm_isdst > 0;
}

- (NSString *)abbreviationForDate:(NSDate *)date {
    if (_isSystems) return @(local_time_at(date).tm_zone ?: "GMT");
    if (_offset == 0) return @"GMT";
    long hours = labs(_offset) / SECONDS_PER_HOUR, minutes = labs(_offset) % SECONDS_PER_HOUR / 60;
    NSString *whole = [NSString stringWithFormat:@"GMT%c%ld", _offset < 0 ? '-' : '+', hours];
    return minutes ? [whole stringByAppendingFormat:@":%02ld", minutes] : whole;
}

- (NSInteger)secondsFromGMT {
    return [self secondsFromGMTForDate:NSDate.now];
}
- (BOOL)isDaylightSavingTime {
    return [self isDaylightSavingTimeForDate:NSDate.now];
}
- (NSString *)abbreviation {
    return [self abbreviationForDate:NSDate.now];
}

- (BOOL)isEqualToTimeZone:(NSTimeZone *)other {
    return other && _isSystems == other->_isSystems && _offset == other->_offset;
}
- (BOOL)isEqual:(id)other {
    return [other isKindOfClass:[NSTimeZone class]] && [self isEqualToTimeZone:other];
}
- (NSUInteger)hash {
    return (NSUInteger)_offset;
}
- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}
- (NSString *)description {
    return [NSString stringWithFormat:@"%@ offset %ld", self.abbreviation, self.secondsFromGMT];
}

@end
