// Each thread's struct thread_state, made on first use and freed when the thread exits.
#include "abi/gnustep/flavour.h"
#include "base/memory.h"
#include "base/thread.h"

#include <pthread.h>
#include <stdlib.h>

static exit_hook own_state; // its value is the thread's state

void thread_states_start(void) { own_state = exit_hook_create(free); }

struct thread_state *thread_state(void) {
    struct thread_state *state = pthread_getspecific(own_state);
    if (unlikely(!state)) exit_hook_arm_with(own_state, state = memory_allocate(sizeof *state));
    return state;
}
