// What the runtime's tests share: a log of events, threads, typed sends and classes made to order.
#pragma once

#include "check.h"
#include "event_log.h"

#include <malloc.h>
#include <objc/message.h>
#include <objc/runtime.h>
#include <pthread.h>
#include <sched.h>

// The tests that run on every flavour keep what only Apple's runtime has, or does, under APPLE_FLAVOUR.
#if defined(__GNUSTEP_RUNTIME__)
#include "gnustep_root.h"
#define SENDER(receiver, sel) objc_msgSend
#elif defined(__GNU_LIBOBJC__)
#include "gnu_root.h"
#include <objc/objc-sync.h>
#define SENDER(receiver, sel) objc_msg_lookup(receiver, sel)
#else
#include <objc/NSObject.h>
#include <objc/objc-abi.h>
#include <objc/objc-internal.h>
#include <objc/objc-sync.h>
#define APPLE_FLAVOUR
#define SENDER(receiver, sel) objc_msgSend
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof(array)[0])

// SEND(int, object, @selector(add:), 1) sends a message that no interface need declare.
#define SEND(Result, receiver, sel) ((Result(*)(id, SEL))SENDER(receiver, sel))(receiver, sel)
#define SEND1(Result, receiver, sel, a)                                                                      \
    ((Result(*)(id, SEL, __typeof__(a)))SENDER(receiver, sel))(receiver, sel, a)

// A thread that runs a block, which must outlive it.
static inline void *run_block(void *block) {
    ((__bridge void (^)(void))block)();
    return NULL;
}

static inline pthread_t start_thread(void (^body)(void)) {
    pthread_t thread;
    CHECK_EQ(pthread_create(&thread, NULL, run_block, (__bridge void *)body), 0);
    return thread;
}

static inline void join_thread(pthread_t thread) { CHECK_EQ(pthread_join(thread, NULL), 0); }

static inline void on_another_thread(void (^body)(void)) { join_thread(start_thread(body)); }

// Runs `body` on THREADS threads that start together, and waits for them.
enum { THREADS = 4 };

static inline void in_parallel(void (^body)(int index)) {
    __block pthread_barrier_t start;
    __block int next = 0;
    pthread_barrier_init(&start, NULL, THREADS);
    void (^run)(void) = ^{
        pthread_barrier_wait(&start);
        body(__atomic_fetch_add(&next, 1, __ATOMIC_RELAXED));
    };
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) threads[i] = start_thread(run);
    for (int i = 0; i < THREADS; i++) join_thread(threads[i]);
    pthread_barrier_destroy(&start);
}

// Runs `body` in a forked child, which must neither fail nor hang.
static inline void in_a_child(void (^body)(void)) {
    pid_t child = fork();
    if (child == 0) {
        alarm(100);
        body();
        _exit(0);
    }
    int status = -1;
    waitpid(child, &status, 0);
    CHECK_EQ(status, 0);
}

// Counters that threads share.
static inline void count_up(int *counter) { __atomic_fetch_add(counter, 1, __ATOMIC_SEQ_CST); }
static inline int count_now(const int *counter) { return __atomic_load_n(counter, __ATOMIC_SEQ_CST); }

static inline void await_count(const int *counter, int at_least) {
    while (count_now(counter) < at_least) sched_yield();
}

// Bytes of the heap in use. A sanitizer's allocator reports none, so there such checks say nothing.
static inline long heap_in_use(void) {
    struct mallinfo2 heap = mallinfo2();
    return (long)(heap.uordblks + heap.hblkhd);
}

// A registered class with a name that no other has.
static inline Class new_subclass(Class superclass) {
    static int made;
    char name[32];
    snprintf(name, sizeof name, "Made%d", __atomic_fetch_add(&made, 1, __ATOMIC_RELAXED));
    Class cls = objc_allocateClassPair(superclass, name, 0);
    objc_registerClassPair(cls);
    return cls;
}

static inline SEL numbered_selector(int number) {
    char name[32];
    snprintf(name, sizeof name, "numbered%d", number);
    return sel_registerName(name);
}

// Methods to add, of type "i@:".
static inline int return_one(id self, SEL _cmd) { return 1; }
static inline int return_two(id self, SEL _cmd) { return 2; }
static inline int return_three(id self, SEL _cmd) { return 3; }
