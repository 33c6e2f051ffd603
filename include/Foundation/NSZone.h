// Zones, which survive only as an ignored parameter: every object comes from malloc.
#pragma once

#include <Foundation/NSObjCRuntime.h>

typedef struct _NSZone NSZone;

FOUNDATION_EXPORT NSZone *_Nonnull NSDefaultMallocZone(void);
