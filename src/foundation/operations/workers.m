// The threads that operations run on. A job never waits for another to end: it gets an idle thread or a new
// one, and a thread that stays idle ends. Queues limit how many jobs there are.
#import "foundation/operations/operation.h"

static const NSTimeInterval IDLE_LIFETIME = 2;

static NSCondition *job_added; // guards the two below
static NSMutableArray<void (^)(void)> *jobs;
static NSUInteger idle_workers;

// Nil if none comes.
static void (^take_job(void))(void) {
    NSDate *limit = [NSDate dateWithTimeIntervalSinceNow:IDLE_LIFETIME];
    [job_added lock];
    idle_workers++;
    while (jobs.count == 0 && [job_added waitUntilDate:limit]) {}
    idle_workers--;
    void (^job)(void) = [[jobs.firstObject retain] autorelease];
    if (job) [jobs removeObjectAtIndex:0];
    [job_added unlock];
    return job;
}

static void work(void) {
    for (;;) @autoreleasepool {
            void (^job)(void) = take_job();
            if (!job) return;
            job();
        }
}

void run_on_worker(void (^job)(void)) {
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        job_added = [NSCondition new];
        jobs = [NSMutableArray new];
    });
    @autoreleasepool {
        [job_added lock];
        [jobs addObject:[[job copy] autorelease]];
        bool needs_worker = jobs.count > idle_workers;
        [job_added signal];
        [job_added unlock];
        if (needs_worker) [NSThread detachNewThreadWithBlock:^{ work(); }];
    }
}
