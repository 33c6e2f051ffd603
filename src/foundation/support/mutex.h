// Holding a mutex for the length of a scope.
#pragma once

#include <pthread.h>

static inline void unlock_at_scope_exit(pthread_mutex_t **mutex) { pthread_mutex_unlock(*mutex); }

// Locks now, and unlocks however the scope ends.
#define HOLD_MUTEX(mutex)                                                                                    \
    pthread_mutex_t *held_mutex __attribute__((cleanup(unlock_at_scope_exit), unused)) = (mutex);            \
    pthread_mutex_lock(held_mutex)
