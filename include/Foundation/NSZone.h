// Zones, which survive only as an ignored parameter: every object comes from malloc.
#pragma once

#include <Foundation/NSObjCRuntime.h>
#include <stdlib.h>

typedef struct _NSZone NSZone;

FOUNDATION_EXPORT NSZone *_Nonnull NSDefaultMallocZone(void);

NS_INLINE void *_Nullable NSZoneMalloc(NSZone *_Nullable zone __attribute__((unused)), NSUInteger size) {
    return malloc(size);
}
NS_INLINE void *_Nullable NSZoneCalloc(NSZone *_Nullable zone __attribute__((unused)), NSUInteger count,
                                       NSUInteger size) {
    return calloc(count, size);
}
NS_INLINE void *_Nullable NSZoneRealloc(NSZone *_Nullable zone __attribute__((unused)), void *_Nullable block,
                                        NSUInteger size) {
    return realloc(block, size);
}
NS_INLINE void NSZoneFree(NSZone *_Nullable zone __attribute__((unused)), void *_Nullable block) {
    free(block);
}
