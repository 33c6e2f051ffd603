/* Threads, recursive mutexes and conditions. They are thin wrappers of POSIX threads, which new code should
   use. Where a function returns an int, -1 is failure. */
#ifndef SELKIE_OBJC_THR_H
#define SELKIE_OBJC_THR_H

#include "objc-decls.h"

#include <objc/objc.h>

#define OBJC_THREAD_LOW_PRIORITY 0
#define OBJC_THREAD_BACKGROUND_PRIORITY 1
#define OBJC_THREAD_INTERACTIVE_PRIORITY 2

typedef void *objc_thread_t;
typedef void (*objc_thread_callback)(void);

typedef struct objc_mutex {
    volatile objc_thread_t owner;
    volatile int depth;
    void *backend;
} * objc_mutex_t;

typedef struct objc_condition {
    void *backend;
} * objc_condition_t;

/** Its address is the result of each thread that ends here. */
objc_EXPORT int __objc_thread_exit_status;
/** Returns 0: there is nothing to set up. */
objc_EXPORT int __objc_init_thread_system(void);

/** Sends the message on a new, detached thread. Returns NULL on failure. */
objc_EXPORT objc_thread_t objc_thread_detach(SEL sel, id receiver, id argument);
/** The callback runs on the first thread that is detached, before its message. Returns the previous one. */
objc_EXPORT objc_thread_callback objc_set_thread_callback(objc_thread_callback callback);
/** Declares a thread that was made otherwise. The callback will then never run. */
objc_EXPORT void objc_thread_add(void);
objc_EXPORT void objc_thread_remove(void);

/* These concern the calling thread. */
objc_EXPORT objc_thread_t objc_thread_id(void);
objc_EXPORT void objc_thread_yield(void);
objc_EXPORT int objc_thread_exit(void);
objc_EXPORT int objc_thread_get_priority(void);
objc_EXPORT int objc_thread_set_priority(int priority);
objc_EXPORT void *objc_thread_get_data(void);
objc_EXPORT int objc_thread_set_data(void *data);

objc_EXPORT objc_mutex_t objc_mutex_allocate(void);
/* These three return how many times the caller then holds the mutex. */
objc_EXPORT int objc_mutex_lock(objc_mutex_t mutex);
objc_EXPORT int objc_mutex_trylock(objc_mutex_t mutex);
objc_EXPORT int objc_mutex_unlock(objc_mutex_t mutex);
/** Locks the mutex and frees it. Returns what locking did. */
objc_EXPORT int objc_mutex_deallocate(objc_mutex_t mutex);

objc_EXPORT objc_condition_t objc_condition_allocate(void);
/** The caller must hold the mutex exactly once. */
objc_EXPORT int objc_condition_wait(objc_condition_t condition, objc_mutex_t mutex);
objc_EXPORT int objc_condition_signal(objc_condition_t condition);
objc_EXPORT int objc_condition_broadcast(objc_condition_t condition);
/** Wakes every waiter, and frees the condition. */
objc_EXPORT int objc_condition_deallocate(objc_condition_t condition);

#endif
