// Run loops, timers, delayed messages and operations. No check depends on how long anything takes.
// flags: -fobjc-arc-exceptions
#include "counted.h"
#include "text_checks.h"
#include <stdatomic.h>

static NSMutableString *events;

static void note(NSString *event) {
    @synchronized(events) {
        [events appendString:event];
    }
}

static NSString *take_events(void) {
    @synchronized(events) {
        NSString *taken = [events copy];
        [events setString:@""];
        return taken;
    }
}

static void run_until(bool (^is_done)(void)) {
    while (!is_done()) [NSRunLoop.currentRunLoop runUntilDate:[NSDate dateWithTimeIntervalSinceNow:0.001]];
}

@interface Recorder : Counted
@end
@implementation Recorder
- (void)record:(NSString *)event {
    note(event);
}
- (void)tick:(NSTimer *)timer {
    note(timer.userInfo);
}
- (void)recordThread:(id)unused {
    note(NSThread.currentThread.name);
}
- (void)fail:(NSString *)reason {
    [NSException raise:NSGenericException format:@"%@", reason];
}
@end

static NSTimer *add_timer(NSString *mode, NSTimeInterval date, void (^block)(NSTimer *)) {
    NSTimer *timer = [[NSTimer alloc] initWithFireDate:[NSDate dateWithTimeIntervalSinceNow:date]
                                              interval:0
                                               repeats:NO
                                                 block:block];
    [NSRunLoop.currentRunLoop addTimer:timer forMode:mode];
    return timer;
}

// A run in this mode ends when its last timer has gone.
static BOOL drain(void) {
    return [NSRunLoop.currentRunLoop runMode:@"private" beforeDate:NSDate.distantFuture];
}

static void test_timers(void) {
    NSRunLoop *loop = NSRunLoop.currentRunLoop;
    CHECK(loop == NSRunLoop.mainRunLoop && !loop.currentMode && !drain() &&
          ![loop limitDateForMode:@"private"]);
    NSTimer *doomed = add_timer(@"private", -100, ^(NSTimer *timer) { note(@"x"); });
    NSTimer *moved = add_timer(@"private", 1e6, ^(NSTimer *timer) { note(@"c"); });
    NSTimer *elsewhere = add_timer(NSRunLoopCommonModes, -1000, ^(NSTimer *timer) { note(@"d"); });
    add_timer(@"private", -200, ^(NSTimer *timer) {
        note(loop.currentMode);
        [doomed invalidate];
        moved.fireDate = [NSDate dateWithTimeIntervalSinceNow:0.002];
    });
    add_timer(@"private", -300, ^(NSTimer *timer) { note(@"a"); });
    CHECK(drain() && !moved.isValid && elsewhere.isValid);
    CHECK_TEXT(take_events(), "aprivatec");
    CHECK([loop runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantPast]);
    CHECK_TEXT(take_events(), "d");

    __block int ticks = 0, depth = 0;
    NSTimer *repeating = [NSTimer
        timerWithTimeInterval:0
                      repeats:YES
                        block:^(NSTimer *timer) {
                            CHECK_EQ(++depth, 1);
                            [loop runMode:@"private" beforeDate:[NSDate dateWithTimeIntervalSinceNow:0.001]];
                            depth--;
                            if (++ticks == 3) [timer invalidate];
                        }];
    for (NSString *mode in @[ @"private", @"private", @"other" ]) [loop addTimer:repeating forMode:mode];
    CHECK(drain() && ticks == 3 && ![loop runMode:@"other" beforeDate:NSDate.distantFuture]);

    add_timer(@"private", -200,
              ^(NSTimer *timer) { [NSException raise:NSGenericException format:@"in a timer"]; });
    add_timer(@"private", -100, ^(NSTimer *timer) { note(@"survivor"); });
    CHECK_RAISES(NSGenericException, "in a timer", drain());
    CHECK(!loop.currentMode && drain());
    CHECK_TEXT(take_events(), "survivor");
}

static void test_ownership(void) {
    int before = live_objects();
    NSTimer *timer;
    @autoreleasepool {
        timer = [NSTimer scheduledTimerWithTimeInterval:1000
                                                 target:[Recorder new]
                                               selector:@selector(tick:)
                                               userInfo:@"t"
                                                repeats:NO];
    }
    CHECK_EQ(live_objects(), before + 1);
    CHECK([NSRunLoop.currentRunLoop limitDateForMode:NSDefaultRunLoopMode].timeIntervalSinceNow > 500);
    [timer fire];
    [timer fire];
    CHECK_TEXT(take_events(), "t");
    CHECK(!timer.isValid && live_objects() == before);

    @autoreleasepool {
        Recorder *kept = [Recorder new], *dropped = [Recorder new];
        for (NSString *event in @[ @"1", @"2", @"3" ]) {
            [kept performSelector:@selector(record:) withObject:event afterDelay:0 inModes:@[ @"private" ]];
            [dropped performSelector:@selector(record:) withObject:event afterDelay:0];
        }
        [NSObject cancelPreviousPerformRequestsWithTarget:kept
                                                 selector:@selector(record:)
                                                   object:[@"2" mutableCopy]];
        [NSObject cancelPreviousPerformRequestsWithTarget:dropped];
    }
    CHECK_EQ(live_objects(), before + 1);
    drain();
    CHECK_TEXT(take_events(), "13");
    CHECK_EQ(live_objects(), before);
}

static void test_other_threads(void) {
    Recorder *recorder = [Recorder new];
    NSPort *port = [NSMachPort port];
    __block NSRunLoop *loop;
    NSThread *thread = [[NSThread alloc] initWithBlock:^{
        loop = NSRunLoop.currentRunLoop;
        [recorder performSelectorOnMainThread:@selector(recordThread:) withObject:nil waitUntilDone:YES];
        [loop addPort:port forMode:NSDefaultRunLoopMode];
        [loop run];
    }];
    thread.name = @"worker";
    [thread start];
    CHECK([NSRunLoop.mainRunLoop runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantFuture]);
    [recorder performSelector:@selector(record:) onThread:thread withObject:@"," waitUntilDone:NO];
    [recorder performSelector:@selector(recordThread:) onThread:thread withObject:nil waitUntilDone:YES];
    [recorder performSelectorOnMainThread:@selector(record:) withObject:@"!" waitUntilDone:YES];
    CHECK_TEXT(take_events(), "main,worker!");
    CHECK_RAISES(NSInternalInconsistencyException, "its own thread", [loop run]);

    [loop performBlock:^{ [NSRunLoop.currentRunLoop removePort:port forMode:NSDefaultRunLoopMode]; }];
    CHECK_RAISES(NSDestinationInvalidException, "exited",
                 [recorder performSelector:@selector(record:)
                                  onThread:thread
                                withObject:@"x"
                             waitUntilDone:YES
                                     modes:@[ @"never run" ]]);
}

static void test_c_interface(void) {
    CFRunLoopRef loop = CFRunLoopGetCurrent();
    CHECK(loop == CFRunLoopGetMain() && loop == [NSRunLoop.currentRunLoop getCFRunLoop]);
    CHECK_EQ(CFRunLoopRunInMode(CFSTR("private"), 1000, false), kCFRunLoopRunFinished);
    CHECK_EQ(CFRunLoopRunInMode(kCFRunLoopDefaultMode, 0.001, true), kCFRunLoopRunTimedOut);

    __block int waits = 0;
    CFRunLoopObserverRef polling =
        CFRunLoopObserverCreateWithHandler(NULL, kCFRunLoopBeforeWaiting | kCFRunLoopExit, true, 1,
                                           ^(CFRunLoopObserverRef observer, CFRunLoopActivity activity) {
                                               note(activity == kCFRunLoopExit ? @"." : @"w");
                                               if (++waits == 2) CFRunLoopStop(loop);
                                               CFRunLoopWakeUp(loop);
                                           });
    CFRunLoopObserverRef once = CFRunLoopObserverCreateWithHandler(
        NULL, kCFRunLoopBeforeWaiting, false, 0,
        ^(CFRunLoopObserverRef observer, CFRunLoopActivity activity) { note(@"1"); });
    CFRunLoopAddObserver(loop, polling, kCFRunLoopCommonModes);
    CFRunLoopAddObserver(loop, once, kCFRunLoopDefaultMode);
    CFRunLoopPerformBlock(loop, kCFRunLoopDefaultMode, ^{ note(@"b"); });
    CHECK_EQ(CFRunLoopRunInMode(kCFRunLoopDefaultMode, 1000, true), kCFRunLoopRunStopped);
    CFRunLoopRemoveObserver(loop, polling, kCFRunLoopDefaultMode);
    CFRelease(polling);
    CFRelease(once);

    CFRunLoopTimerRef timer = CFRunLoopTimerCreateWithHandler(NULL, CFAbsoluteTimeGetCurrent(), 0.001, 0, 0,
                                                              ^(CFRunLoopTimerRef fired) {
                                                                  note(@"t");
                                                                  CFRunLoopStop(loop);
                                                              });
    CFRunLoopAddTimer(loop, timer, kCFRunLoopDefaultMode);
    CFRunLoopRun();
    CFRunLoopRemoveTimer(loop, timer, kCFRunLoopDefaultMode);
    CFRunLoopRunInMode(kCFRunLoopDefaultMode, 0.003, false);
    CHECK(((__bridge_transfer NSTimer *)timer).isValid);
    CHECK_TEXT(take_events(), "b1ww.t");
}

static NSOperation *noting(NSString *event) {
    return [NSBlockOperation blockOperationWithBlock:^{ note(event); }];
}

// Announces its end only through its setter.
@interface Deferred : NSOperation
@property (getter=isFinished) BOOL finished;
@property (getter=isExecuting) BOOL executing;
@end
@implementation Deferred
@synthesize finished = _finished, executing = _executing;
- (void)start {
    self.executing = YES;
}
@end

static void test_operation_order(void) {
    NSOperationQueue *queue = [NSOperationQueue new];
    queue.maxConcurrentOperationCount = 1;
    queue.suspended = YES;
    NSOperation *a = noting(@"a"), *b = noting(@"b"), *c = noting(@"c"), *d = noting(@"d"), *x = noting(@"x");
    [a addDependency:b];
    [x addDependency:noting(@"never")];
    [c addDependency:x];
    [c removeDependency:x];
    NSArray *all = @[ a, b, c, d, x ];
    [queue addOperations:all waitUntilFinished:NO];
    d.queuePriority = NSOperationQueuePriorityHigh;
    [x cancel];
    CHECK([queue.operations isEqual:all] && !a.isReady && x.isReady);
    CHECK_RAISES(NSInvalidArgumentException, "not yet ready", [a start]);
    CHECK_RAISES(NSInvalidArgumentException, "already enqueued", [queue addOperation:a]);
    queue.suspended = NO;
    [queue waitUntilAllOperationsAreFinished];
    CHECK_TEXT(take_events(), "dbac");
    CHECK(x.isFinished && queue.operationCount == 0);

    Deferred *deferred = [Deferred new];
    NSOperation *follower = noting(@"after");
    __block atomic_bool completed = false;
    deferred.completionBlock = ^{ completed = true; };
    [queue addOperations:@[ deferred, follower ] waitUntilFinished:NO];
    run_until(^bool { return deferred.isExecuting; });
    CHECK_TEXT(take_events(), "");
    deferred.finished = YES;
    [follower waitUntilFinished];
    CHECK_TEXT(take_events(), "after");
    run_until(^bool { return completed; });
}

static void test_operation_threads(void) {
    NSOperationQueue *queue = [NSOperationQueue new];
    queue.maxConcurrentOperationCount = 3;
    __block atomic_int running = 0, done = 0;
    for (int i = 0; i < 300; i++)
        [queue addOperationWithBlock:^{
            CHECK(atomic_fetch_add(&running, 1) < 3 && !NSThread.isMainThread);
            [NSOperationQueue.mainQueue addOperationWithBlock:^{ done += NSThread.isMainThread; }];
            running--;
        }];
    run_until(^bool { return done == 300; });

    NSInvocationOperation *joining =
        [[NSInvocationOperation alloc] initWithTarget:@"a"
                                             selector:@selector(stringByAppendingString:)
                                               object:@"b"];
    NSInvocationOperation *failing = [[NSInvocationOperation alloc] initWithTarget:[Recorder new]
                                                                          selector:@selector(fail:)
                                                                            object:@"kept"];
    [queue addOperations:@[ joining, failing ] waitUntilFinished:YES];
    CHECK_TEXT(joining.result, "ab");
    CHECK_RAISES(NSGenericException, "kept", failing.result);
}

static void test_long_chain(void) {
    __weak NSOperation *first;
    @autoreleasepool {
        NSOperation *last = [NSOperation new];
        first = last;
        for (int i = 0; i < 5000; i++) {
            NSOperation *next = [NSOperation new];
            [next addDependency:last];
            last = next;
        }
    }
    CHECK(!first);
}

int main(void) {
    @autoreleasepool {
        events = [NSMutableString new];
        test_timers();
        test_ownership();
        test_other_threads();
        test_c_interface();
        test_operation_order();
        test_operation_threads();
        // The stack is too small for the chain to be freed by recursion.
        NSThread *small = [[NSThread alloc] initWithBlock:^{ test_long_chain(); }];
        small.stackSize = 256 * 1024;
        [small start];
        run_until(^bool { return small.isFinished; });
    }
}
