// A waiter for @synchronized that is in a signal handler at the exit, as a profiler's or collector's, does
// not keep the next waiter out.
// flags: -fno-objc-arc
// skip: sanitized emulated
#include "asleep.h"
#include "runtime_check.h"

#include <signal.h>

static id object;
static int suspensions, entries;

static void suspend(int signal) {
    count_up(&suspensions);
    await_count(&entries, 1);
}

static void *wait_for_object(void *status) {
    *(_Atomic int *)status = open_own_status();
    @synchronized(object) {
        count_up(&entries);
    }
    return NULL;
}

int main(void) {
    object = [NSObject class];
    sigaction(SIGUSR1, &(struct sigaction){.sa_handler = suspend}, NULL);
    pthread_t waiters[2];
    _Atomic int statuses[2] = {-1, -1};
    @synchronized(object) {
        for (int i = 0; i < 2; i++) {
            CHECK_EQ(pthread_create(&waiters[i], NULL, wait_for_object, &statuses[i]), 0);
            await_sleep(&statuses[i]);
        }
        CHECK_EQ(pthread_kill(waiters[0], SIGUSR1), 0);
        await_count(&suspensions, 1);
    }
    for (int i = 0; i < 2; i++) join_thread(waiters[i]);
    CHECK_EQ(entries, 2);
}
