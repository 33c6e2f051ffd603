// Time zones with a fixed offset, and the one that TZ names.
#include "check.h"
#import <Foundation/Foundation.h>

int main(void) {
    @autoreleasepool {
        NSTimeZone *fixed = [NSTimeZone timeZoneForSecondsFromGMT:-12600];
        CHECK_EQ(fixed.secondsFromGMT, -12600);
        CHECK_STR(fixed.abbreviation.UTF8String, "GMT-3:30");
        CHECK([fixed isEqual:[NSTimeZone timeZoneForSecondsFromGMT:-12600]] && !fixed.daylightSavingTime);
        CHECK(![NSTimeZone timeZoneForSecondsFromGMT:18 * 3600 + 1]);

        setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3", 1);
        NSTimeZone *local = NSTimeZone.localTimeZone;
        NSDate *january = [NSDate dateWithTimeIntervalSinceReferenceDate:0];
        NSDate *july = [january dateByAddingTimeInterval:190 * 86400];
        CHECK_EQ([local secondsFromGMTForDate:january], 3600);
        CHECK_EQ([local secondsFromGMTForDate:july], 7200);
        CHECK([local isDaylightSavingTimeForDate:july] && ![local isEqual:fixed]);
        CHECK_STR([local abbreviationForDate:july].UTF8String, "CEST");
    }
}
