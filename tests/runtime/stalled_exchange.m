// A sender that meets a half-done exchange must sleep: it may outrank the thread that has to finish it.
// The exchange is stalled by a fault on its second store, to a copy of a Method in a read-only page.
// flags: -fno-objc-arc
// flavours: apple gcc gnustep
// skip: sanitized
#include "asleep.h"
#include "runtime_check.h"

#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <sys/mman.h>

enum { METHOD_SIZE = 3 * sizeof(void *) };

@interface Scales : NSObject
@end
@implementation Scales
- (double)sum:(long)whole with:(double)part {
    return (double)whole + part;
}
- (double)difference:(long)whole with:(double)part {
    return (double)whole - part;
}
@end

static void *page;
static _Atomic int sender_status = -1;
static _Atomic bool is_stalled;

static void *send_when_stalled(void *scales) {
    CHECK([(id)scales sum:40 with:0.5] == 40.5); // so that the next send needs no lock
    sender_status = open_own_status();
    while (!is_stalled) sched_yield();
    CHECK([(id)scales sum:40 with:0.5] == 39.5);
    return NULL;
}

static void stall(int signal) {
    is_stalled = true;
    await_sleep(&sender_status);
    CHECK_EQ(mprotect(page, METHOD_SIZE, PROT_READ | PROT_WRITE), 0);
}

int main(void) {
    id scales = [Scales new];
    page = mmap(NULL, METHOD_SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    memcpy(page, class_getInstanceMethod([Scales class], @selector(difference:with:)), METHOD_SIZE);
    CHECK_EQ(mprotect(page, METHOD_SIZE, PROT_READ), 0);
    sigaction(SIGSEGV, &(struct sigaction){.sa_handler = stall}, NULL);

    pthread_t sender;
    CHECK_EQ(pthread_create(&sender, NULL, send_when_stalled, scales), 0);
    while (sender_status < 0) sched_yield();
    method_exchangeImplementations(page, class_getInstanceMethod([Scales class], @selector(sum:with:)));
    CHECK(is_stalled);
    pthread_join(sender, NULL);
    [scales release];
}
