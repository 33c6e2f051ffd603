// The time, in seconds from the start of 2001 in UTC.
#pragma once

#include <CoreFoundation/CFBase.h>

typedef double CFTimeInterval;
typedef CFTimeInterval CFAbsoluteTime;

static const CFTimeInterval kCFAbsoluteTimeIntervalSince1970 = 978307200.0;

CF_EXPORT CFAbsoluteTime CFAbsoluteTimeGetCurrent(void);
