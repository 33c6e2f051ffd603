// Birth, counting and death. No class here overrides -dealloc, so deaths are checked by what the heap holds.
#include "fixtures.h"
#include "memory.h"

// Chains the objects through their payloads, which also shows that each was born zeroed.
static Counter *make_chain(long length) {
    Class cls = [Counter class];
    Counter *head = nil;
    for (long i = 0; i < length; i++) {
        Counter *link = make(cls);
        EXPECT(link->payload == 0);
        link->payload = (long)head;
        head = link;
    }
    return head;
}

static long release_chain(Counter *head) {
    long length = 0;
    for (; head; length++) {
        Counter *next = (Counter *)head->payload;
        release(head);
        head = next;
    }
    return length;
}

ROW(object_size, "memory per live 16-byte object", .modes = HEADLINE, .count = 500000, .once = true,
    .bytes = true) {
    long before = resident_bytes();
    Counter *chain = make_chain(run->count);
    run->total = (double)(resident_bytes() - before);
    EXPECT(release_chain(chain) == run->count);
}

static void time_counting(Run *run, id own) {
    retain(own);
    EXPECT([own retainCount] == 2);
    release(own);
    id object = run_share(run, own);
    TIMED(run) {
        retain(object);
        release(object);
    }
    EXPECT([own retainCount] == 1);
    release(own);
}

ROW(retain_release, "retain and release", .modes = CONTENDED) { time_counting(run, make([Counter class])); }

static void touch(void *object) {
    retain(object);
    release(object);
}

ROW(retain_release_foreign, "retain and release an object that another thread has used", .modes = HEADLINE) {
    id object = make([Counter class]);
    on_second_thread(touch, object);
    time_counting(run, object);
}

ROW(alloc_release, "alloc, init, release", .modes = PARALLEL) {
    enum { ALLOCATOR_SLACK = 1 << 16 };
    Class cls = [Counter class];
    long before = heap_bytes();
    TIMED(run) {
        Counter *counter = make(cls);
        EXPECT(counter->payload == 0);
        counter->payload = 1;
        release(counter);
    }
    EXPECT(heap_bytes() - before < ALLOCATOR_SLACK);
}

static void time_population(Run *run, long population) {
    TIMED(run) EXPECT(release_chain(make_chain(population)) == population);
    run->operations = population;
}

ROW(alloc_million, "alloc, init, release with a million alive", .modes = PARALLEL, .count = 1) {
    time_population(run, 1000000);
}

SCALING_ROWS(scale_objects, "alloc, init, release with all alive", 1000000, 10000000) {
    time_population(run, run->size);
}

typedef struct {
    Run *run;
    Counter *chain;
} Handover;

static void time_release_of_chain(void *context) {
    Handover *handover = context;
    run_start(handover->run);
    EXPECT(release_chain(handover->chain) == handover->run->count);
    run_stop(handover->run);
}

// The figure is the sum of the two threads' work, without the time that waking them takes.
ROW(alloc_handover, "alloc and init on one thread, release on another", .modes = HEADLINE, .count = 20000) {
    run_start(run);
    Handover handover = {run, make_chain(run->count)};
    run_stop(run);
    on_second_thread(time_release_of_chain, &handover);
}
