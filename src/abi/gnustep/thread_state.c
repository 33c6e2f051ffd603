// Each thread's struct thread_state, made on first use and freed when the thread exits.
#include "abi/gnustep/flavour.h"
#include "base/memory.h"

#include <pthread.h>
#include <stdlib.h>

static pthread_key_t key;

static void create_key(void) { pthread_key_create(&key, free); }

struct thread_state *thread_state(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, create_key);
    struct thread_state *state = pthread_getspecific(key);
    if (!state) pthread_setspecific(key, state = memory_allocate(sizeof *state));
    return state;
}
