// Threads that end, operations that raise or die, and observed changes that overlap.
// flags: -fobjc-arc-exceptions
#include "collection_checks.h"

@interface Procrastinator : Counted
@end

@implementation Procrastinator
- (void)putOff:(id)argument {
    [self performSelector:@selector(putOff:) withObject:[Counted new] afterDelay:1000];
}
- (void)dealloc {
    [NSObject cancelPreviousPerformRequestsWithTarget:self selector:@selector(putOff:) object:@"other"];
    [NSObject cancelPreviousPerformRequestsWithTarget:self];
}
@end

// The thread's target dies after its run loop has dropped the timer.
static void test_cancelling_as_a_thread_ends(void) {
    NSThread *thread;
    @autoreleasepool {
        thread = [[NSThread alloc] initWithTarget:[Procrastinator new]
                                         selector:@selector(putOff:)
                                           object:nil];
    }
    [thread start];
    while (!thread.isFinished) [NSThread sleepForTimeInterval:0.001];
    CHECK([NSThread.mainThread.description hasSuffix:@"{number = 1, name = main}"]);
}

static void test_main_queue_survives_an_exception(void) {
    __block bool ran = false;
    [NSOperationQueue.mainQueue
        addOperationWithBlock:^{ [NSException raise:NSGenericException format:@"oops"]; }];
    [NSOperationQueue.mainQueue addOperationWithBlock:^{ ran = true; }];
    CHECK_REFUSES(NSGenericException, "oops", [NSRunLoop.mainRunLoop runUntilDate:NSDate.distantPast]);
    [NSRunLoop.mainRunLoop runUntilDate:NSDate.distantPast];
    CHECK(ran);
    CHECK_EQ(NSOperationQueue.mainQueue.operationCount, 0);
}

static void test_dependents_that_die_first(void) {
    NSOperation *first = [NSOperation new], *survivor = [NSOperation new];
    [survivor addDependency:first];
    for (int i = 0; i < 20; i++) @autoreleasepool {
            [[NSOperation new] addDependency:first];
        }
    CHECK(!survivor.isReady);
    [first start];
    CHECK(survivor.isReady);
}

static void test_barriers(void) {
    NSOperationQueue *queue = [NSOperationQueue new];
    NSMutableString *events = [NSMutableString string];
    void (^note)(NSString *) = ^(NSString *event) {
        @synchronized(events) {
            [events appendString:event];
        }
    };
    [queue addBarrierBlock:^{ note(@"<"); }];
    for (int round = 0; round < 3; round++) {
        for (int i = 0; i < 4; i++) [queue addOperationWithBlock:^{ note(@"."); }];
        [queue addBarrierBlock:^{ note(@"|"); }];
    }
    [queue addBarrierBlock:^{ note(@">"); }];
    [queue waitUntilAllOperationsAreFinished];
    CHECK_DESCRIPTION(events, "<....|....|....|>");
}

@interface Link : Counted
@property (nonatomic) Link *next;
@property Link *usurper; // which replaces `next` just after that is read
@property int value, changesSeen;
@end

@implementation Link
- (Link *)next {
    Link *next = _next, *usurper = _usurper;
    _usurper = nil;
    if (usurper) self.next = usurper;
    return next;
}
- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
    _changesSeen++;
}
@end

static void test_overlapping_changes_follow_the_newest(void) {
    Link *head = [Link new], *stale = [Link new], *newest = [Link new], *observer = [Link new];
    [head addObserver:observer forKeyPath:@"next.value" options:0 context:NULL];
    head.usurper = newest;
    head.next = stale;
    observer.changesSeen = 0;
    stale.value = 1;
    CHECK_EQ(observer.changesSeen, 0);
    newest.value = 1;
    CHECK_EQ(observer.changesSeen, 1);
    [head removeObserver:observer forKeyPath:@"next.value"];
}

static void test_old_values_do_not_pile_up(void) {
    Link *head = [Link new], *observer = [Link new];
    [head addObserver:observer forKeyPath:@"next" options:NSKeyValueObservingOptionOld context:NULL];
    for (int i = 0; i < 10; i++) head.next = [Link new];
    CHECK_EQ(live_objects(), 3);
    [head removeObserver:observer forKeyPath:@"next"];
}

static void test_removing_part_of_an_observer(void) {
    NSNotificationCenter *center = [NSNotificationCenter new];
    NSMutableArray *heard = [NSMutableArray array];
    NSArray *names = @[ @"a", @"b" ], *senders = @[ [NSObject new], [NSObject new] ];
    for (NSString *name in names)
        for (id sender in senders)
            [center addObserver:heard selector:@selector(addObject:) name:name object:sender];
    [center removeObserver:nothing name:@"b" object:senders[1]];
    [center removeObserver:heard name:@"a" object:nil];
    [center removeObserver:heard name:nil object:senders[0]];
    for (NSString *name in names)
        for (id sender in senders) [center postNotificationName:name object:sender];
    CHECK_EQUAL(heard, @[ [NSNotification notificationWithName:@"b" object:senders[1]] ]);
}

int main(void) {
    RUN(test_removing_part_of_an_observer);
    RUN(test_cancelling_as_a_thread_ends);
    RUN(test_main_queue_survives_an_exception);
    RUN(test_dependents_that_die_first);
    RUN(test_barriers);
    RUN(test_overlapping_changes_follow_the_newest);
    RUN(test_old_values_do_not_pile_up);
}
