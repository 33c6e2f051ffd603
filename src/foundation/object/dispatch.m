// dispatch_once, and the autorelease pool around the work of libdispatch's queues.
//
// A token is 0, then the thread that is running its function, then all ones for good. That last
// value is libdispatch's too, so either library's header works with either's function.
#include "base/sanitizer.h"

#include <dispatch/dispatch.h>
#import <Foundation/Foundation.h>
#include <objc/objc-internal.h>
#include <pthread.h>

#undef dispatch_once
#undef dispatch_once_f

static const dispatch_once_t DONE = ~(dispatch_once_t)0;

static pthread_mutex_t tokens_lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t token_settled = PTHREAD_COND_INITIALIZER;

// Waits while another thread runs the function; returns whether this one must run it.
static bool claim(dispatch_once_t *token) {
    dispatch_once_t me = (dispatch_once_t)pthread_self();
    pthread_mutex_lock(&tokens_lock);
    while (*token != 0 && *token != DONE) {
        if (*token == me) {
            fputs("dispatch_once was called recursively with the same token\n", stderr);
            abort();
        }
        pthread_cond_wait(&token_settled, &tokens_lock);
    }
    bool claimed = *token == 0;
    if (claimed) __atomic_store_n(token, me, __ATOMIC_RELAXED);
    pthread_mutex_unlock(&tokens_lock);
    return claimed;
}

void dispatch_once_f(dispatch_once_t *token, void *context, dispatch_function_t function) {
    if (__atomic_load_n(token, __ATOMIC_ACQUIRE) == DONE || !claim(token)) {
        race_acquire(token);
        return;
    }
    dispatch_once_t outcome = 0; // If the function throws, the next caller tries again.
    @try {
        function(context);
        outcome = DONE;
    } @finally {
        pthread_mutex_lock(&tokens_lock);
        race_release(token);
        __atomic_store_n(token, outcome, __ATOMIC_RELEASE);
        pthread_cond_broadcast(&token_settled);
        pthread_mutex_unlock(&tokens_lock);
    }
}

static void call_block(void *block) { ((dispatch_block_t)block)(); }

void dispatch_once(dispatch_once_t *token, NS_NOESCAPE dispatch_block_t block) {
    dispatch_once_f(token, (void *)block, call_block);
}

// libdispatch defines these two as well. The dynamic linker binds both libraries to whichever
// definition it meets first, so the assignment reaches libdispatch in either order.
__attribute__((visibility("default"))) void *(*_dispatch_begin_NSAutoReleasePool)(void);
__attribute__((visibility("default"))) void (*_dispatch_end_NSAutoReleasePool)(void *);

__attribute__((constructor)) static void wrap_queue_work_in_pools(void) {
    _dispatch_begin_NSAutoReleasePool = objc_autoreleasePoolPush;
    _dispatch_end_NSAutoReleasePool = objc_autoreleasePoolPop;
}
