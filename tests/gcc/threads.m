// The threads, mutexes and conditions of <objc/thr.h>.
// flavours: gcc
#include "gcc_check.h"

#include <objc/thr.h>

static objc_mutex_t mutex;
static objc_condition_t finished;
static int finished_count;

@interface Worker : Object
@end
@implementation Worker
- (void)work:(id)argument {
    CHECK(argument == self && !objc_thread_get_data());
    CHECK_EQ(objc_mutex_unlock(mutex), -1);
    objc_mutex_lock(mutex);
    note("work");
    finished_count++;
    objc_condition_signal(finished);
    objc_mutex_unlock(mutex);
}
@end

static void test_a_mutex_is_recursive(void) {
    CHECK_EQ(objc_mutex_lock(mutex), 1);
    CHECK_EQ(objc_mutex_trylock(mutex), 2);
    CHECK_EQ(mutex->owner, objc_thread_id());
    CHECK_EQ(objc_condition_wait(finished, mutex), -1);
    CHECK_EQ(objc_mutex_unlock(mutex), 1);
    CHECK_EQ(objc_mutex_unlock(mutex), 0);
    CHECK_EQ(objc_mutex_unlock(mutex), -1);
    CHECK_EQ(objc_mutex_lock(NULL), -1);
}

static void become_threaded(void) { note("threaded"); }

static void test_detaching(void) {
    id worker = make("Worker");
    objc_thread_set_data(worker);
    CHECK(!objc_set_thread_callback(become_threaded));
    objc_mutex_lock(mutex);
    for (int round = 1; round <= 2; round++) {
        CHECK(objc_thread_detach(@selector(work:), worker, worker));
        while (finished_count < round) CHECK_EQ(objc_condition_wait(finished, mutex), 0);
    }
    objc_mutex_unlock(mutex);
    CHECK_LOG("threaded work work");
    CHECK_EQ(objc_thread_get_data(), worker);
}

int main(void) {
    mutex = objc_mutex_allocate();
    finished = objc_condition_allocate();
    test_a_mutex_is_recursive();
    test_detaching();
    CHECK_EQ(objc_condition_deallocate(finished), 0);
    CHECK_EQ(objc_mutex_deallocate(mutex), 1);
}
