// The threads, recursive mutexes and conditions of <objc/thr.h>, on POSIX threads. The runtime itself uses
// none of them, and need not be told of threads.
#include "abi/gcc/include/objc/thr.h"

#include "abi.h"
#include "base/memory.h"

#include <pthread.h>
#include <sched.h>
#include <stdlib.h>

struct mutex {
    struct objc_mutex visible;
    pthread_mutex_t posix;
};

struct condition {
    struct objc_condition visible;
    pthread_cond_t posix;
};

struct errand {
    SEL sel;
    id receiver, argument;
};

int __objc_thread_exit_status;

static _Atomic(objc_thread_callback) on_second_thread;
static atomic_bool is_multi_threaded;
static PER_THREAD void *thread_data;

int __objc_init_thread_system(void) { return 0; }

objc_thread_callback objc_set_thread_callback(objc_thread_callback callback) {
    return atomic_exchange(&on_second_thread, callback);
}

static void *run_errand(void *allocated) {
    struct errand errand = *(struct errand *)allocated;
    free(allocated);
    objc_thread_callback callback = on_second_thread;
    if (!atomic_exchange(&is_multi_threaded, true) && callback) callback();
    ((void (*)(id, SEL, id))objc_msg_lookup(errand.receiver, errand.sel))(errand.receiver, errand.sel,
                                                                          errand.argument);
    return &__objc_thread_exit_status;
}

objc_thread_t objc_thread_detach(SEL sel, id receiver, id argument) {
    struct errand *errand = memory_allocate(sizeof *errand);
    *errand = (struct errand){sel, receiver, argument};
    pthread_t thread;
    if (pthread_create(&thread, NULL, run_errand, errand) != 0) {
        free(errand);
        return NULL;
    }
    pthread_detach(thread);
    return (objc_thread_t)thread;
}

void objc_thread_add(void) { is_multi_threaded = true; }

void objc_thread_remove(void) {}

objc_thread_t objc_thread_id(void) { return (objc_thread_t)pthread_self(); }

void objc_thread_yield(void) { sched_yield(); }

int objc_thread_exit(void) { pthread_exit(&__objc_thread_exit_status); }

void *objc_thread_get_data(void) { return thread_data; }

int objc_thread_set_data(void *data) {
    thread_data = data;
    return 0;
}

int objc_thread_get_priority(void) {
    int policy;
    struct sched_param parameters;
    return pthread_getschedparam(pthread_self(), &policy, &parameters) == 0 ? parameters.sched_priority : -1;
}

// The priority is clamped to the range of the thread's scheduling policy.
int objc_thread_set_priority(int priority) {
    int policy;
    struct sched_param parameters;
    if (pthread_getschedparam(pthread_self(), &policy, &parameters) != 0) return -1;
    int lowest = sched_get_priority_min(policy), highest = sched_get_priority_max(policy);
    parameters.sched_priority = priority < lowest ? lowest : priority > highest ? highest : priority;
    return pthread_setschedparam(pthread_self(), policy, &parameters) == 0 ? 0 : -1;
}

objc_mutex_t objc_mutex_allocate(void) {
    struct mutex *mutex = memory_allocate(sizeof *mutex);
    pthread_mutex_init(&mutex->posix, NULL);
    mutex->visible.backend = &mutex->posix;
    return &mutex->visible;
}

// Others read the owner without the lock, but only its holder can find itself there.
static bool is_held(objc_mutex_t mutex) {
    return __atomic_load_n(&mutex->owner, __ATOMIC_RELAXED) == objc_thread_id();
}

static int set_depth(objc_mutex_t mutex, int depth) {
    __atomic_store_n(&mutex->owner, depth > 0 ? objc_thread_id() : NULL, __ATOMIC_RELAXED);
    return mutex->depth = depth;
}

static int acquire(objc_mutex_t mutex, int (*lock)(pthread_mutex_t *)) {
    if (!mutex) return -1;
    if (is_held(mutex)) return set_depth(mutex, mutex->depth + 1);
    return lock(mutex->backend) == 0 ? set_depth(mutex, 1) : -1;
}

int objc_mutex_lock(objc_mutex_t mutex) { return acquire(mutex, pthread_mutex_lock); }

int objc_mutex_trylock(objc_mutex_t mutex) { return acquire(mutex, pthread_mutex_trylock); }

int objc_mutex_unlock(objc_mutex_t mutex) {
    if (!mutex || !is_held(mutex)) return -1;
    int depth = set_depth(mutex, mutex->depth - 1);
    if (depth == 0) pthread_mutex_unlock(mutex->backend);
    return depth;
}

int objc_mutex_deallocate(objc_mutex_t mutex) {
    int depth = objc_mutex_lock(mutex);
    if (depth < 0) return -1;
    pthread_mutex_unlock(mutex->backend);
    pthread_mutex_destroy(mutex->backend);
    free(mutex);
    return depth;
}

objc_condition_t objc_condition_allocate(void) {
    struct condition *condition = memory_allocate(sizeof *condition);
    pthread_cond_init(&condition->posix, NULL);
    condition->visible.backend = &condition->posix;
    return &condition->visible;
}

int objc_condition_wait(objc_condition_t condition, objc_mutex_t mutex) {
    if (!condition || !mutex || !is_held(mutex) || mutex->depth > 1) return -1;
    set_depth(mutex, 0);
    pthread_cond_wait(condition->backend, mutex->backend);
    set_depth(mutex, 1);
    return 0;
}

int objc_condition_signal(objc_condition_t condition) {
    return condition && pthread_cond_signal(condition->backend) == 0 ? 0 : -1;
}

int objc_condition_broadcast(objc_condition_t condition) {
    return condition && pthread_cond_broadcast(condition->backend) == 0 ? 0 : -1;
}

int objc_condition_deallocate(objc_condition_t condition) {
    if (objc_condition_broadcast(condition) != 0) return -1;
    pthread_cond_destroy(condition->backend);
    free(condition);
    return 0;
}
