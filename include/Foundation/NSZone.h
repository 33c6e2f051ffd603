/* Zones, which survive only as an ignored parameter: every object comes from malloc. */
#ifndef FOUNDATION_NSZONE_H
#define FOUNDATION_NSZONE_H

#import <Foundation/NSObjCRuntime.h>

typedef struct _NSZone NSZone;

FOUNDATION_EXPORT NSZone *_Nonnull NSDefaultMallocZone(void);

#endif
