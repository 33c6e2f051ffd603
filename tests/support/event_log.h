// A log of what a test program has done, which any thread may add to.
#pragma once

#include "check.h"

#include <pthread.h>

// The log holds words in the order they were noted. CHECK_LOG compares it, and empties it.
static char event_log[4096];
static pthread_mutex_t event_log_lock = PTHREAD_MUTEX_INITIALIZER;

__attribute__((format(printf, 1, 2))) static inline void note(const char *format, ...) {
    pthread_mutex_lock(&event_log_lock);
    size_t length = strlen(event_log);
    if (length) event_log[length++] = ' ';
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(event_log + length, sizeof event_log - length - 1, format, arguments);
    va_end(arguments);
    pthread_mutex_unlock(&event_log_lock);
}

#define CHECK_LOG(expected) (CHECK_STR(event_log, expected), (void)(event_log[0] = '\0'))
