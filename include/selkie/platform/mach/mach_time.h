// Mach's clock for measuring intervals. A tick is a nanosecond of CLOCK_MONOTONIC.
#pragma once

#include "../cdefs.h"
#include <stdint.h>

typedef int kern_return_t;
#define KERN_SUCCESS 0

typedef struct mach_timebase_info {
    uint32_t numer;
    uint32_t denom;
} mach_timebase_info_data_t, *mach_timebase_info_t;

SELKIE_PLATFORM_EXPORT uint64_t mach_absolute_time(void);
SELKIE_PLATFORM_EXPORT kern_return_t mach_timebase_info(mach_timebase_info_t info);
