// The two clocks. Dates are read from the wall clock, which can be set; waits are measured in uptime, which
// cannot.
#pragma once

#import <Foundation/NSDate.h>
#include <math.h>
#include <time.h>

static inline NSTimeInterval read_clock(clockid_t clock, time_t origin) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)(now.tv_sec - origin) + (double)now.tv_nsec / 1e9;
}

// Seconds since the reference date.
static inline NSTimeInterval wall_time(void) {
    return read_clock(CLOCK_REALTIME, (time_t)NSTimeIntervalSince1970);
}

static inline NSTimeInterval uptime(void) { return read_clock(CLOCK_MONOTONIC, 0); }

// The uptime at which a date will come. nil has passed.
static inline NSTimeInterval uptime_at(NSDate *date) {
    NSTimeInterval remaining = date.timeIntervalSinceNow;
    return uptime() + (isnan(remaining) ? 0 : remaining);
}

// Negative and enormous times become ones that the kernel accepts.
static inline struct timespec timespec_of(NSTimeInterval seconds) {
    double whole, fraction = modf(fmin(fmax(seconds, 0), 1e12), &whole);
    return (struct timespec){(time_t)whole, (long)(fraction * 1e9)};
}

// For the pthread functions that wait until a time on the wall clock.
static inline struct timespec deadline_of(NSDate *date) { return timespec_of(date.timeIntervalSince1970); }
