// Dates, locks, threads, notifications and process information.
// flags: -fobjc-arc-exceptions
#include "counted.h"
#include "text_checks.h"
#include <objc/runtime.h>

static NSDate *soon(void) { return [NSDate dateWithTimeIntervalSinceNow:0.005]; }

static void join(NSThread *thread) {
    while (!thread.isFinished) [NSThread sleepForTimeInterval:0.001];
}

static void on_another_thread(void (^block)(void)) {
    NSThread *thread = [[NSThread alloc] initWithBlock:block];
    [thread start];
    join(thread);
}

@interface Noon : NSDate
@end
@implementation Noon
- (NSTimeInterval)timeIntervalSinceReferenceDate {
    return 12 * 3600;
}
@end

static void test_dates(void) {
    const double times[] = {0,       1,        -1,     0.1,        0x1p-64, 0x1.1p-64,
                            -0x1p64, 0x1.fp63, 1e-300, 8e8 + 1e-6, INFINITY};
    for (size_t i = 0; i < sizeof times / sizeof *times; i++) {
        NSDate *date = [NSDate dateWithTimeIntervalSinceReferenceDate:times[i]];
        CHECK(date.timeIntervalSinceReferenceDate == times[i]);
        CHECK([date isEqual:[date dateByAddingTimeInterval:0]] && ![date isEqual:@(times[i])]);
    }
    NSDate *epoch = [NSDate dateWithTimeIntervalSince1970:0], *now = [NSDate date];
    CHECK_STR(object_getClassName(now), "__NSTaggedDate");
    CHECK(fabs(now.timeIntervalSince1970 - (double)time(NULL)) < 100);
    CHECK_TEXT(epoch.description, "1970-01-01 00:00:00 +0000");
    CHECK_TEXT(NSDate.distantFuture.description, "4001-01-01 00:00:00 +0000");
    CHECK([epoch compare:now] == NSOrderedAscending && [epoch laterDate:now] == now &&
          [now earlierDate:epoch] == epoch);
    CHECK_TEXT([Noon new].description, "2001-01-01 12:00:00 +0000");
    CHECK([[NSSet setWithObject:[Noon new]]
        containsObject:[NSDate dateWithTimeIntervalSinceReferenceDate:43200]]);
}

static void test_locks(void) {
    NSLock *lock = [NSLock new];
    NSRecursiveLock *recursive = [NSRecursiveLock new];
    lock.name = @"door";
    CHECK([lock.description containsString:@"door"]);
    CHECK([lock lockBeforeDate:NSDate.distantPast]);
    [recursive lock];
    CHECK([recursive tryLock]);
    [recursive unlock];
    on_another_thread(^{ CHECK(![lock tryLock] && ![lock lockBeforeDate:soon()] && ![recursive tryLock]); });
    [recursive unlock];
    [lock unlock];

    NSCondition *condition = [NSCondition new];
    __block bool ready = false;
    [condition lock];
    CHECK(![condition waitUntilDate:soon()]);
    [NSThread detachNewThreadWithBlock:^{
        [condition lock];
        ready = true;
        [condition signal];
        [condition unlock];
    }];
    while (!ready) [condition wait];
    [condition unlock];

    NSConditionLock *turns = [[NSConditionLock alloc] initWithCondition:0];
    NSMutableString *order = [NSMutableString string];
    CHECK(![turns tryLockWhenCondition:1] && ![turns lockWhenCondition:1 beforeDate:soon()]);
    for (int turn = 2; turn >= 0; turn--)
        [NSThread detachNewThreadWithBlock:^{
            [turns lockWhenCondition:turn];
            [order appendFormat:@"%d", turn];
            [turns unlockWithCondition:turn + 1];
        }];
    [turns lockWhenCondition:3];
    CHECK(![turns tryLock]);
    [turns unlock];
    CHECK_EQ(turns.condition, 3);
    CHECK_TEXT(order, "012");
}

@interface Lenient : NSAssertionHandler
@property int failures;
@end
@implementation Lenient
- (void)handleFailureInFunction:(NSString *)function
                           file:(NSString *)file
                     lineNumber:(NSInteger)line
                    description:(NSString *)format, ... {
    self.failures++;
}
@end

static void *use_foreign_thread(void *result) {
    *(void **)result = (__bridge_retained void *)NSThread.currentThread;
    CHECK(NSThread.currentThread.isExecuting && !NSThread.isMainThread);
    return NULL;
}

__attribute__((noinline)) static void test_threads(void) {
    CHECK(NSThread.isMainThread && NSThread.currentThread == NSThread.mainThread &&
          [NSThread isMultiThreaded]);
    // A sanitizer's backtrace adds a frame of its own.
    NSUInteger caller =
        [NSThread.callStackReturnAddresses indexOfObject:@((NSUInteger)__builtin_return_address(0))];
    CHECK(caller == 1 || caller == 2);
    CHECK_EQ(NSThread.callStackSymbols.count, NSThread.callStackReturnAddresses.count);

    Lenient *handler = [Lenient new];
    NSThread *thread = [[NSThread alloc] initWithBlock:^{
        CHECK_TEXT(NSThread.currentThread.name, "a name longer than the kernel's");
        NSThread.currentThread.threadDictionary[NSAssertionHandlerKey] = handler;
        NSCAssert(false, @"forgiven");
        [NSThread exit];
        CHECK(false);
    }];
    thread.name = @"a name longer than the kernel's";
    __block bool announced = false;
    id token = [NSNotificationCenter.defaultCenter
        addObserverForName:NSThreadWillExitNotification
                    object:thread
                     queue:nil
                usingBlock:^(NSNotification *note) { announced = NSThread.currentThread == note.object; }];
    CHECK(!thread.isExecuting);
    [thread start];
    join(thread);
    [NSNotificationCenter.defaultCenter removeObserver:token];
    CHECK(announced && handler.failures == 1 && NSAssertionHandler.currentHandler != handler);
    CHECK_RAISES(NSInvalidArgumentException, "again", [thread start]);
    CHECK_RAISES(NSInvalidArgumentException, "does not implement",
                 [[NSThread alloc] initWithTarget:handler selector:@selector(length) object:nil]);

    @autoreleasepool {
        thread = [[NSThread alloc] initWithTarget:[Counted new]
                                         selector:@selector(doesNotRecognizeSelector:)
                                           object:nil];
    }
    CHECK_EQ(live_objects(), 1);
    [thread cancel];
    [thread start];
    join(thread);
    CHECK_EQ(live_objects(), 0);

    pthread_t foreign;
    void *result;
    pthread_create(&foreign, NULL, use_foreign_thread, (void *)&result);
    pthread_join(foreign, NULL);
    CHECK(((__bridge_transfer NSThread *)result).isFinished);
}

static NSMutableString *heard;

@interface Listener : Counted
@property NSString *label;
@property NSNotificationCenter *farewellCenter;
@end
@implementation Listener
- (void)hear:(NSNotification *)note {
    [heard appendString:self.label];
}
- (void)dealloc {
    [_farewellCenter postNotificationName:@"gone" object:self];
}
@end

static Listener *listen_to(NSNotificationCenter *center, NSString *label, NSString *name, id object) {
    Listener *listener = [Listener new];
    listener.label = label;
    [center addObserver:listener selector:@selector(hear:) name:name object:object];
    return listener;
}

static NSString *post(NSNotificationCenter *center, NSString *name, id object) {
    heard = [NSMutableString string];
    [center postNotificationName:name object:object];
    return heard;
}

static void test_notifications(void) {
    NSNotificationCenter *center = [NSNotificationCenter new];
    id sender = [NSObject new];
    @autoreleasepool {
        NS_VALID_UNTIL_END_OF_SCOPE NSArray *listeners = @[
            listen_to(center, @"a", @"n", sender), listen_to(center, @"b", nil, nil),
            listen_to(center, @"c", @"n", nil), listen_to(center, @"d", nil, sender)
        ];
        CHECK_TEXT(post(center, @"n", sender), "abcd");
        CHECK_TEXT(post(center, @"n", nil), "bc");
        CHECK_TEXT(post(center, @"other", sender), "bd");
        [center removeObserver:listeners[0] name:@"other" object:nil];
        [center removeObserver:listeners[1] name:@"n" object:sender];
        [center removeObserver:listeners[2] name:@"n" object:nil];
        [center removeObserver:listeners[3]];
        CHECK_TEXT(post(center, @"n", sender), "ab");
    }
    CHECK_EQ(live_objects(), 0);
    CHECK_TEXT(post(center, @"n", sender), "");

    __block id second = nil;
    __weak NSNotificationCenter *weak_center = center;
    id first = [center addObserverForName:@"n"
                                   object:nil
                                    queue:nil
                               usingBlock:^(NSNotification *note) {
                                   CHECK([note isEqual:[NSNotification notificationWithName:@"n"
                                                                                     object:nil
                                                                                   userInfo:@{
                                                                                       @1 : @2
                                                                                   }]]);
                                   [weak_center removeObserver:second];
                               }];
    second = [center addObserverForName:@"n"
                                 object:nil
                                  queue:nil
                             usingBlock:^(NSNotification *note) { CHECK(false); }];
    [center postNotificationName:@"n" object:nil userInfo:@{@1 : @2}];
    [center removeObserver:first];

    NSOperationQueue *queue = [NSOperationQueue new];
    __block bool ran_in_queue = false;
    @autoreleasepool {
        [center addObserverForName:@"queued"
                            object:nil
                             queue:queue
                        usingBlock:^(NSNotification *note) {
                            ran_in_queue = NSOperationQueue.currentQueue == queue;
                        }];
    }
    post(center, @"queued", nil);
    CHECK(ran_in_queue);

    NS_VALID_UNTIL_END_OF_SCOPE Listener *mourner = listen_to(center, @"m", @"gone", nil);
    @autoreleasepool {
        [Listener new].farewellCenter = center;
    }
    CHECK_TEXT(heard, "m");
    CHECK_RAISES(NSInvalidArgumentException, "nil", [center postNotification:nothing()]);
}

static void test_process(const char *program) {
    NSProcessInfo *process = NSProcessInfo.processInfo;
    CHECK_TEXT(process.arguments[0], program);
    CHECK([process.arguments[0] hasSuffix:process.processName]);
    setenv("SEASON", "a=\xe9t\xe9", true);
    CHECK_TEXT(process.environment[@"SEASON"], "a=été");
    CHECK_EQ(process.processIdentifier, getpid());
    CHECK(![process.globallyUniqueString isEqual:process.globallyUniqueString]);
    CHECK(process.activeProcessorCount >= 1 && process.physicalMemory > 1 << 20 && process.systemUptime > 0);
}

int main(int count, char **arguments) {
    @autoreleasepool {
        test_process(arguments[0]);
        test_dates();
        CHECK(![NSThread isMultiThreaded]);
        test_locks();
        test_threads();
        test_notifications();
    }
}
