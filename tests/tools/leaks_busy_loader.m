// The search for cycles ends although another thread held the dynamic loader's lock as the process forked.
// flags: -fno-objc-arc -D_GNU_SOURCE -Werror
// skip: sanitized emulated
#include "check.h"

#include <link.h>
#include <objc/NSObject.h>
#include <objc/runtime.h>
#include <pthread.h>
#include <selkie/leaks.h>
#include <semaphore.h>

SELKIE_RECORD_OBJECTS;

static sem_t is_held, has_forked;

static void note_fork(void) { sem_post(&has_forked); }

static int stay_until_fork(struct dl_phdr_info *image, size_t size, void *context) {
    sem_post(&is_held);
    sem_wait(&has_forked);
    return 1;
}

static void *hold_loader(void *unused) {
    dl_iterate_phdr(stay_until_fork, NULL);
    return NULL;
}

int main(void) {
    id object = [NSObject new];
    objc_setAssociatedObject(object, &object, object, OBJC_ASSOCIATION_RETAIN);

    sem_init(&is_held, 0, 0);
    sem_init(&has_forked, 0, 0);
    pthread_atfork(NULL, note_fork, NULL);
    pthread_t holder;
    CHECK_EQ(pthread_create(&holder, NULL, hold_loader, NULL), 0);
    sem_wait(&is_held);
    CHECK_EQ(selkie_reportRetainCycles(), 1);
    pthread_join(holder, NULL);
}
