// A number for each thread that uses the runtime, and clean-up at its exit.
//
// Numbers run from FIRST_THREAD to LAST_THREAD. No two live threads share one, and none is used again until
// all others have been.
#pragma once

#include "base/compiler.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

enum { FIRST_THREAD = 2, LAST_THREAD = 0x7ffffffe, UNNUMBERED_THREAD = 0x7fffffff };

INTERNAL PER_THREAD uint32_t thread_number; // UNNUMBERED_THREAD until thread_self() is called

uint32_t thread_take_number(void);

static inline uint32_t thread_self(void) {
    return likely(thread_number != UNNUMBERED_THREAD) ? thread_number : thread_take_number();
}

// When this returns false, all that the thread did under that number happened before.
bool thread_is_alive(uint32_t number);

// Hooks run in the order of their creation, once for each time they are armed.
typedef pthread_key_t exit_hook;
exit_hook exit_hook_create(void (*run)(void *argument));
void exit_hook_arm(exit_hook hook);
void exit_hook_arm_with(exit_hook hook, void *argument); // not NULL; pthread_getspecific gives it back

void threads_start(void);
void threads_before_fork(void);
void threads_after_fork(bool in_child);
