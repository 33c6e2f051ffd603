// Waiting for another thread to fall asleep in the kernel.
#pragma once

#include "check.h"

#include <fcntl.h>

// What a thread gives to those that will watch it.
static inline int open_own_status(void) {
    int status = open("/proc/thread-self/stat", O_RDONLY);
    CHECK(status >= 0);
    return status;
}

// `*status` is negative until the thread has opened it.
static inline void await_sleep(const _Atomic int *status) {
    enum { MOST_LOOKS = 30000, MICROSECONDS_BETWEEN_LOOKS = 1000 };
    for (int looks = 0;; looks++) {
        char text[256] = "";
        if (*status >= 0) CHECK(pread(*status, text, sizeof text - 1, 0) > 0);
        if (strstr(text, ") S ")) return;
        CHECK(looks < MOST_LOOKS);
        usleep(MICROSECONDS_BETWEEN_LOOKS);
    }
}
