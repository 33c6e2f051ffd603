// A one-word lock that knows its owner. Locking it twice, or unlocking another thread's, ends the process.
#pragma once

#include "../cdefs.h"
#include <stdbool.h>
#include <stdint.h>

typedef struct os_unfair_lock_s {
    uint32_t _os_unfair_lock_opaque;
} os_unfair_lock, *os_unfair_lock_t;

#ifdef __cplusplus
#define OS_UNFAIR_LOCK_INIT (os_unfair_lock())
#else
#define OS_UNFAIR_LOCK_INIT ((os_unfair_lock){0})
#endif

SELKIE_PLATFORM_EXPORT void os_unfair_lock_lock(os_unfair_lock_t lock);
SELKIE_PLATFORM_EXPORT bool os_unfair_lock_trylock(os_unfair_lock_t lock);
SELKIE_PLATFORM_EXPORT void os_unfair_lock_unlock(os_unfair_lock_t lock);
SELKIE_PLATFORM_EXPORT void os_unfair_lock_assert_owner(const os_unfair_lock *lock);
SELKIE_PLATFORM_EXPORT void os_unfair_lock_assert_not_owner(const os_unfair_lock *lock);
