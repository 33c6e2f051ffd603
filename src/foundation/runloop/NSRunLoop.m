// NSRunLoop: the passes of a run, and the queue of work that other code hands to a loop.
//
// A loop sleeps in poll, on an eventfd that every change writes to. It is made by the first run, before
// anything is looked at, so no change is missed. Work is taken from the queue one piece at a time, so a piece
// may raise or run the loop itself without the rest being lost or reordered.
#import "foundation/runloop/run_loop.h"
#import "foundation/support/clock.h"
#import "foundation/support/raise.h"
#import "foundation/support/references.h"
#include <poll.h>
#include <sys/eventfd.h>

NSRunLoopMode const NSDefaultRunLoopMode = @"kCFRunLoopDefaultMode";
NSRunLoopMode const NSRunLoopCommonModes = @"kCFRunLoopCommonModes";

pthread_mutex_t run_loop_lock = PTHREAD_MUTEX_INITIALIZER;

// libdispatch's hooks for a run loop that serves its main queue. They are NULL unless it is linked.
__attribute__((weak, visibility("default"))) int _dispatch_get_main_queue_handle_4CF(void);
__attribute__((weak, visibility("default"))) void _dispatch_main_queue_callback_4CF(void *unused);

@implementation NSPort
+ (NSPort *)port {
    return [[self new] autorelease];
}
@end

@implementation NSMachPort
@end

@implementation SelkieRunLoopMode

- (instancetype)init {
    if (!(self = [super init])) return nil;
    _timers = [NSMutableArray new];
    _observers = [NSMutableArray new];
    _ports = [[NSHashTable alloc] initWithOptions:NSHashTableObjectPointerPersonality capacity:0];
    return self;
}

STRONG_REFERENCES(_timers, _observers, _ports)

- (void)dealloc {
    [_timers release];
    [_observers release];
    [_ports release];
    [super dealloc];
}

@end

@interface SelkieRunLoopWork : NSObject {
  @public
    void (^_block)(void);
    NSMutableArray<SelkieRunLoopMode *> *_modes;
    NSUInteger _number;
    NSConditionLock *_settled; // if someone waits: 1 once the work has run or been dropped
    bool _isSource, _hasRun;
}
@end

@implementation SelkieRunLoopWork

- (void)settle {
    [_settled lock];
    [_settled unlockWithCondition:1];
}

STRONG_REFERENCES(_block)

- (void)dealloc {
    [_block release];
    [_modes release];
    [_settled release];
    [super dealloc];
}

@end

// One call of run_loop_run.
typedef struct Run {
    struct Run *outer;
    NSRunLoop *loop;
    NSRunLoopMode name;
    SelkieRunLoopMode *mode;
    bool is_main, is_stopped;
} Run;

@implementation NSRunLoop {
    NSMutableDictionary<NSRunLoopMode, SelkieRunLoopMode *> *_modes; // nil once closed
    NSMutableArray<SelkieRunLoopWork *> *_work;
    NSUInteger _workAdded;
    Run *_run;
    int _wakeUp; // or -1
}

SelkieRunLoopMode *run_loop_mode(NSRunLoop *loop, NSRunLoopMode name) {
    if ([name isEqualToString:NSRunLoopCommonModes]) name = NSDefaultRunLoopMode;
    if (!loop->_modes || !name) return nil;
    SelkieRunLoopMode *mode = loop->_modes[name];
    if (mode) return mode;
    mode = [SelkieRunLoopMode new];
    mode->_loop = loop;
    loop->_modes[name] = mode;
    [mode release];
    return mode;
}

void run_loop_wake(NSRunLoop *loop) {
    if (loop->_wakeUp >= 0) eventfd_write(loop->_wakeUp, 1);
}

void run_loop_stop(NSRunLoop *loop) {
    HOLD_MUTEX(&run_loop_lock);
    if (!loop->_run) return;
    loop->_run->is_stopped = true;
    run_loop_wake(loop);
}

void run_loop_close(NSRunLoop *loop) {
    if (!loop) return;
    @autoreleasepool {
        NSDictionary<NSRunLoopMode, SelkieRunLoopMode *> *modes;
        NSArray<SelkieRunLoopWork *> *dropped;
        NSMutableArray<NSTimer *> *timers = [NSMutableArray array];
        {
            HOLD_MUTEX(&run_loop_lock);
            modes = [loop->_modes autorelease];
            dropped = [loop->_work autorelease];
            for (SelkieRunLoopMode *mode in modes.allValues) [timers addObjectsFromArray:mode->_timers];
            if (loop->_wakeUp >= 0) close(loop->_wakeUp);
            loop->_wakeUp = -1;
            loop->_modes = nil;
            loop->_work = nil;
            loop->_run = NULL;
        }
        for (NSTimer *timer in timers) [timer invalidate];
        for (SelkieRunLoopWork *work in dropped) [work settle];
    }
}

static bool enqueue(NSRunLoop *loop, NSArray<NSRunLoopMode> *modes, SelkieRunLoopWork *work) {
    HOLD_MUTEX(&run_loop_lock);
    if (!loop->_work) return false;
    for (NSRunLoopMode name in modes) [work->_modes addObject:run_loop_mode(loop, name)];
    work->_number = loop->_workAdded++;
    [loop->_work addObject:work];
    run_loop_wake(loop);
    return true;
}

static SelkieRunLoopWork *new_work(void (^block)(void)) NS_RETURNS_RETAINED {
    SelkieRunLoopWork *work = [SelkieRunLoopWork new];
    work->_block = [block copy];
    work->_modes = [NSMutableArray new];
    return work;
}

bool run_loop_send(NSRunLoop *loop, NSArray<NSRunLoopMode> *modes, bool waits, void (^block)(void)) {
    @autoreleasepool {
        SelkieRunLoopWork *work = [new_work(block) autorelease];
        work->_isSource = true;
        work->_settled = waits ? [NSConditionLock new] : nil;
        if (!enqueue(loop, modes, work) || !waits) return false;
        [work->_settled lockWhenCondition:1];
        [work->_settled unlock];
        return work->_hasRun;
    }
}

// Needs the lock.
static NSUInteger index_of_work(const Run *run) {
    NSArray<SelkieRunLoopWork *> *queue = run->loop->_work;
    for (NSUInteger i = 0; i < queue.count; i++)
        if ([queue[i]->_modes indexOfObjectIdenticalTo:run->mode] != NSNotFound) return i;
    return NSNotFound;
}

// The run's next piece of work if its number is below `end`, or nil.
static SelkieRunLoopWork *take_work(const Run *run, NSUInteger end) {
    HOLD_MUTEX(&run_loop_lock);
    NSUInteger index = index_of_work(run);
    if (index == NSNotFound || run->loop->_work[index]->_number >= end) return nil;
    SelkieRunLoopWork *work = [[run->loop->_work[index] retain] autorelease];
    [run->loop->_work removeObjectAtIndex:index];
    return work;
}

// Does what was queued before the call, and returns whether any of it was a source.
static bool do_work(const Run *run) {
    pthread_mutex_lock(&run_loop_lock);
    NSUInteger end = run->loop->_workAdded;
    pthread_mutex_unlock(&run_loop_lock);
    bool handled_source = false;
    for (;;) @autoreleasepool {
            SelkieRunLoopWork *work = take_work(run, end);
            if (!work) return handled_source;
            handled_source |= work->_isSource;
            work->_hasRun = true;
            @try {
                work->_block();
            } @finally {
                [work settle];
            }
        }
}

// Needs the lock.
static bool is_empty(const Run *run) {
    return !run->is_main && run->mode->_timers.count == 0 && run->mode->_ports.count == 0 &&
           index_of_work(run) == NSNotFound;
}

// libdispatch's main queue is serial, so it must wait while one of its own blocks runs the loop.
static bool is_serving_main_queue;

static void serve_main_queue(void) {
    is_serving_main_queue = true;
    _dispatch_main_queue_callback_4CF(NULL);
    is_serving_main_queue = false;
}

// Sleeps until the deadline, a timer or a change. Returns whether libdispatch's main queue has work.
static bool sleep_until(const Run *run, NSTimeInterval deadline) {
    bool has_queue = run->is_main && _dispatch_get_main_queue_handle_4CF && !is_serving_main_queue;
    struct pollfd events[] = {
        {.fd = run->loop->_wakeUp, .events = POLLIN},
        {.fd = has_queue ? _dispatch_get_main_queue_handle_4CF() : -1, .events = POLLIN}};
    {
        HOLD_MUTEX(&run_loop_lock);
        // A run within this one may have used up the wake-up.
        bool has_news = run->is_stopped || index_of_work(run) != NSNotFound || is_empty(run);
        deadline = has_news ? 0 : fmin(deadline, mode_next_due(run->mode));
    }
    struct timespec timeout = timespec_of(deadline - uptime());
    ppoll(events, 2, &timeout, NULL);
    eventfd_t count;
    for (int i = 0; i < 2; i++)
        if (events[i].revents) eventfd_read(events[i].fd, &count);
    return events[1].revents;
}

// Returns whether a source was handled.
static bool run_one_pass(const Run *run, NSTimeInterval deadline) {
    mode_tell_observers(run->mode, kCFRunLoopBeforeTimers);
    mode_tell_observers(run->mode, kCFRunLoopBeforeSources);
    bool handled_source = do_work(run);
    bool waits = !handled_source && uptime() < deadline;
    if (waits) mode_tell_observers(run->mode, kCFRunLoopBeforeWaiting);
    bool main_queue_has_work = sleep_until(run, waits ? deadline : 0);
    if (waits) mode_tell_observers(run->mode, kCFRunLoopAfterWaiting);
    if (main_queue_has_work) serve_main_queue();
    mode_fire_timers(run->mode);
    return handled_source || main_queue_has_work;
}

static CFRunLoopRunResult run_passes(const Run *run, NSTimeInterval deadline, bool returns_after_source) {
    for (;;) {
        @autoreleasepool {
            if (run_one_pass(run, deadline) && returns_after_source) return kCFRunLoopRunHandledSource;
        }
        if (uptime() >= deadline) return kCFRunLoopRunTimedOut;
        HOLD_MUTEX(&run_loop_lock);
        if (run->is_stopped) return kCFRunLoopRunStopped;
        if (is_empty(run)) return kCFRunLoopRunFinished;
    }
}

// Returns false if there is nothing to run.
static bool begin_run(Run *run) {
    NSRunLoop *loop = run->loop;
    HOLD_MUTEX(&run_loop_lock);
    run->mode = run_loop_mode(loop, run->name);
    if (!run->mode || is_empty(run)) return false;
    if (loop->_wakeUp < 0) loop->_wakeUp = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    if (loop->_wakeUp < 0)
        raise_for_method(NSGenericException, loop, @selector(run), "no file descriptor to wait on: %s",
                         strerrordesc_np(errno));
    run->outer = loop->_run;
    loop->_run = run;
    return true;
}

CFRunLoopRunResult run_loop_run(NSRunLoop *loop, NSRunLoopMode mode, NSTimeInterval deadline,
                                bool returns_after_source) {
    NSThread *thread = NSThread.currentThread;
    if (loop != run_loop_of_thread(thread))
        raise_for_method(NSInternalInconsistencyException, loop, @selector(run),
                         "a run loop can be run only by its own thread");
    Run run = {
        .loop = loop, .name = mode, .is_main = thread.isMainThread && [mode isEqual:NSDefaultRunLoopMode]};
    if ([mode isEqual:NSRunLoopCommonModes] || !begin_run(&run)) return 0;
    @try {
        @autoreleasepool {
            mode_tell_observers(run.mode, kCFRunLoopEntry);
            CFRunLoopRunResult result = run_passes(&run, deadline, returns_after_source);
            mode_tell_observers(run.mode, kCFRunLoopExit);
            return result;
        }
    } @finally {
        HOLD_MUTEX(&run_loop_lock);
        loop->_run = run.outer;
    }
}

+ (NSRunLoop *)currentRunLoop {
    return run_loop_of_thread(NSThread.currentThread);
}
+ (NSRunLoop *)mainRunLoop {
    return run_loop_of_thread(NSThread.mainThread);
}

- (instancetype)init {
    if (!(self = [super init])) return nil;
    _modes = [NSMutableDictionary new];
    _work = [NSMutableArray new];
    _wakeUp = -1;
    return self;
}

STRONG_REFERENCES(_modes, _work)

- (void)dealloc {
    run_loop_close(self);
    [super dealloc];
}

- (NSRunLoopMode)currentMode {
    HOLD_MUTEX(&run_loop_lock);
    return _run ? [[_run->name copy] autorelease] : nil;
}

- (CFRunLoopRef)getCFRunLoop {
    return (CFRunLoopRef)self;
}

- (void)addTimer:(NSTimer *)timer forMode:(NSRunLoopMode)name {
    if (!timer || !name) raise_for_method(NSInvalidArgumentException, self, _cmd, "nil argument");
    HOLD_MUTEX(&run_loop_lock);
    SelkieRunLoopMode *mode = run_loop_mode(self, name);
    if (mode) mode_add_timer(mode, timer);
}

- (void)addPort:(NSPort *)port forMode:(NSRunLoopMode)name {
    HOLD_MUTEX(&run_loop_lock);
    SelkieRunLoopMode *mode = run_loop_mode(self, name);
    if (mode) [mode->_ports addObject:port];
}

- (void)removePort:(NSPort *)port forMode:(NSRunLoopMode)name {
    [[port retain] autorelease];
    HOLD_MUTEX(&run_loop_lock);
    SelkieRunLoopMode *mode = run_loop_mode(self, name);
    if (mode) [mode->_ports removeObject:port];
    run_loop_wake(self);
}

- (void)performBlock:(void (^)(void))block {
    [self performInModes:@[ NSDefaultRunLoopMode ] block:block];
}

- (void)performInModes:(NSArray<NSRunLoopMode> *)modes block:(void (^)(void))block {
    if (!block || modes.count == 0)
        raise_for_method(NSInvalidArgumentException, self, _cmd, "no block, or no modes");
    SelkieRunLoopWork *work = new_work(block);
    enqueue(self, modes, work);
    [work release];
}

- (BOOL)runMode:(NSRunLoopMode)mode beforeDate:(NSDate *)limit {
    if (!mode) raise_for_method(NSInvalidArgumentException, self, _cmd, "nil mode");
    return run_loop_run(self, mode, uptime_at(limit), true) != 0;
}

- (void)acceptInputForMode:(NSRunLoopMode)mode beforeDate:(NSDate *)limit {
    [self runMode:mode beforeDate:limit];
}

- (NSDate *)limitDateForMode:(NSRunLoopMode)name {
    if (![self runMode:name beforeDate:NSDate.distantPast]) return nil;
    pthread_mutex_lock(&run_loop_lock);
    NSTimeInterval due = mode_next_due(run_loop_mode(self, name));
    pthread_mutex_unlock(&run_loop_lock);
    return isinf(due) ? NSDate.distantFuture : [NSDate dateWithTimeIntervalSinceNow:due - uptime()];
}

- (void)runUntilDate:(NSDate *)limit {
    while ([self runMode:NSDefaultRunLoopMode beforeDate:limit] && limit.timeIntervalSinceNow > 0) {}
}

- (void)run {
    [self runUntilDate:NSDate.distantFuture];
}

@end
