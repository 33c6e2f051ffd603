// NSDate. Every method reads a date through its one primitive.
//
// As on a Mac, nearly every date is a tagged pointer: the double with its exponent cut to seven bits.
// The others are instances of NSDate itself.
#import "foundation/support/singleton.h"
#import "foundation/support/clock.h"
#import <Foundation/NSString.h>
#include <dispatch/dispatch.h>
#include <objc/objc-internal.h>
#include <objc/runtime.h>

DECLARE_CLASS_SYMBOL(NSDate);
DECLARE_CLASS_SYMBOL(__NSTaggedDate);

// Positive doubles from 2^-64 up to 2^64 are one run of 2^59 bit patterns, of which the first stands for
// zero.
static const uint64_t FIRST_TAGGED = (uint64_t)(1023 - 64) << 52, TAGGED_SIGN = (uint64_t)1 << 59;

typedef union {
    NSTimeInterval seconds;
    uint64_t bits;
} Magnitude;

// Nil if the time does not fit in a pointer.
static NSDate *tagged_date(NSTimeInterval seconds) {
    uint64_t offset = (Magnitude){fabs(seconds)}.bits - FIRST_TAGGED;
    if (!_objc_taggedPointersEnabled()) return nil;
    if (seconds == 0) return _objc_makeTaggedPointer(OBJC_TAG_NSDate, 0);
    if (offset == 0 || offset >= TAGGED_SIGN) return nil;
    return _objc_makeTaggedPointer(OBJC_TAG_NSDate, offset | (seconds < 0 ? TAGGED_SIGN : 0));
}

@interface __NSTaggedDate : NSDate
@end

@implementation __NSTaggedDate

// `[[date class] alloc]` must give something that can be initialised.
+ (instancetype)allocWithZone:(NSZone *)zone {
    return (id)[NSDate allocWithZone:zone];
}

- (NSTimeInterval)timeIntervalSinceReferenceDate {
    uint64_t payload = _objc_getTaggedPointerValue(self);
    if (payload == 0) return 0;
    NSTimeInterval seconds = (Magnitude){.bits = (payload & ~TAGGED_SIGN) + FIRST_TAGGED}.seconds;
    return payload & TAGGED_SIGN ? -seconds : seconds;
}

@end

@implementation NSDate {
    NSTimeInterval _seconds;
}

// Only NSDate's own methods make tagged dates, so this always comes first.
+ (void)initialize {
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        if (_objc_taggedPointersEnabled())
            _objc_registerTaggedPointerClass(OBJC_TAG_NSDate, (Class)&CLASS_SYMBOL(__NSTaggedDate));
    });
}

static id initialise(NSDate *self, NSTimeInterval seconds) {
    NSDate *tagged = object_getClass(self) == (Class)&CLASS_SYMBOL(NSDate) ? tagged_date(seconds) : nil;
    if (!tagged) {
        self->_seconds = seconds;
        return self;
    }
    [self release];
    return tagged;
}

+ (NSTimeInterval)timeIntervalSinceReferenceDate {
    return wall_time();
}
+ (NSDate *)now {
    return [self date];
}
+ (NSDate *)distantFuture {
    return [self dateWithTimeIntervalSinceReferenceDate:63113904000];
}
+ (NSDate *)distantPast {
    return [self dateWithTimeIntervalSinceReferenceDate:-63114076800];
}
+ (instancetype)date {
    return [self dateWithTimeIntervalSinceNow:0];
}

+ (instancetype)dateWithTimeIntervalSinceNow:(NSTimeInterval)seconds {
    return [[[self alloc] initWithTimeIntervalSinceNow:seconds] autorelease];
}

+ (instancetype)dateWithTimeIntervalSinceReferenceDate:(NSTimeInterval)seconds {
    return [[[self alloc] initWithTimeIntervalSinceReferenceDate:seconds] autorelease];
}

+ (instancetype)dateWithTimeIntervalSince1970:(NSTimeInterval)seconds {
    return [[[self alloc] initWithTimeIntervalSince1970:seconds] autorelease];
}

+ (instancetype)dateWithTimeInterval:(NSTimeInterval)seconds sinceDate:(NSDate *)date {
    return [[[self alloc] initWithTimeInterval:seconds sinceDate:date] autorelease];
}

// A subclass's own initialisers may call either of these two, so neither calls the other.
- (instancetype)init {
    return initialise(self, wall_time());
}
- (instancetype)initWithTimeIntervalSinceReferenceDate:(NSTimeInterval)seconds {
    return initialise(self, seconds);
}

- (instancetype)initWithTimeIntervalSinceNow:(NSTimeInterval)seconds {
    return [self initWithTimeIntervalSinceReferenceDate:wall_time() + seconds];
}

- (instancetype)initWithTimeIntervalSince1970:(NSTimeInterval)seconds {
    return [self initWithTimeIntervalSinceReferenceDate:seconds - NSTimeIntervalSince1970];
}

- (instancetype)initWithTimeInterval:(NSTimeInterval)seconds sinceDate:(NSDate *)date {
    return [self initWithTimeIntervalSinceReferenceDate:date.timeIntervalSinceReferenceDate + seconds];
}

- (NSTimeInterval)timeIntervalSinceReferenceDate {
    return _seconds;
}
- (NSTimeInterval)timeIntervalSinceNow {
    return self.timeIntervalSinceReferenceDate - wall_time();
}
- (NSTimeInterval)timeIntervalSince1970 {
    return self.timeIntervalSinceReferenceDate + NSTimeIntervalSince1970;
}

- (NSTimeInterval)timeIntervalSinceDate:(NSDate *)other {
    return other ? self.timeIntervalSinceReferenceDate - other.timeIntervalSinceReferenceDate : NAN;
}

- (instancetype)dateByAddingTimeInterval:(NSTimeInterval)seconds {
    return [[self class] dateWithTimeInterval:seconds sinceDate:self];
}

- (NSDate *)earlierDate:(NSDate *)other {
    return [self compare:other] == NSOrderedDescending ? other : self;
}
- (NSDate *)laterDate:(NSDate *)other {
    return [self compare:other] == NSOrderedAscending ? other : self;
}

- (NSComparisonResult)compare:(NSDate *)other {
    NSTimeInterval lead = [self timeIntervalSinceDate:other];
    return (lead > 0) - (lead < 0);
}

- (BOOL)isEqualToDate:(NSDate *)other {
    return other && self.timeIntervalSinceReferenceDate == other.timeIntervalSinceReferenceDate;
}

- (BOOL)isEqual:(id)other {
    return other == self || ([other isKindOfClass:[NSDate class]] && [self isEqualToDate:other]);
}

- (NSUInteger)hash {
    return (Magnitude){fabs(self.timeIntervalSinceReferenceDate)}.bits;
}
- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}

- (NSString *)description {
    NSTimeInterval seconds = floor(self.timeIntervalSince1970);
    struct tm utc;
    if (!(fabs(seconds) < 1e16) || !gmtime_r(&(time_t){(time_t)seconds}, &utc))
        return [NSString stringWithFormat:@"%g seconds from 1970", seconds];
    return [NSString stringWithFormat:@"%04d-%02d-%02d %02d:%02d:%02d +0000", utc.tm_year + 1900,
                                      utc.tm_mon + 1, utc.tm_mday, utc.tm_hour, utc.tm_min, utc.tm_sec];
}

@end
