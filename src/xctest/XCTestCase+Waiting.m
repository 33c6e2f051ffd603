// The expectations that a test case makes, and the failures that its waits become.
#import "xctest/internal.h"

NSErrorDomain const XCTestErrorDomain = @"com.apple.XCTestErrorDomain";

static void fail(XCTestCase *test, NSString *description) {
    [test recordIssue:failure_at(description, nil, 0, YES)];
}

static id adopt(XCTestCase *test, XCTestExpectation *expectation) {
    @synchronized(test._expectations) {
        [test._expectations addObject:expectation];
    }
    return expectation;
}

// The test forgets its expectations, and gives those that it has not waited for.
static NSArray<XCTestExpectation *> *take_unwaited(XCTestCase *test) {
    NSMutableArray *unwaited = [NSMutableArray array];
    @synchronized(test._expectations) {
        for (XCTestExpectation *expectation in test._expectations)
            if (!expectation._awaited) [unwaited addObject:expectation];
        [test._expectations removeAllObjects];
    }
    return unwaited;
}

@implementation XCTestCase (Unwaited)

- (void)_finishExpectations {
    NSArray *unwaited = take_unwaited(self);
    [unwaited makeObjectsPerformSelector:@selector(_stopObserving)];
    if (unwaited.count && !self.testRun.totalFailureCount && !self.testRun.hasBeenSkipped)
        fail(self, [NSString stringWithFormat:@"Failed due to unwaited expectation%s '%@'.",
                                              unwaited.count > 1 ? "s" : "",
                                              [unwaited componentsJoinedByString:@"', '"]]);
}

@end

@implementation XCTestCase (AsynchronousTesting)

- (XCTestExpectation *)expectationWithDescription:(NSString *)description {
    XCTestExpectation *expectation = [[XCTestExpectation alloc] initWithDescription:description];
    expectation.assertForOverFulfill = YES;
    return adopt(self, expectation);
}

- (XCTestExpectation *)keyValueObservingExpectationForObject:(id)object
                                                     keyPath:(NSString *)keyPath
                                               expectedValue:(id)expectedValue {
    return adopt(self, [[XCTKVOExpectation alloc] initWithKeyPath:keyPath
                                                           object:object
                                                    expectedValue:expectedValue]);
}

- (XCTestExpectation *)keyValueObservingExpectationForObject:(id)object
                                                     keyPath:(NSString *)keyPath
                                                     handler:(XCKeyValueObservingExpectationHandler)handler {
    XCTKVOExpectation *expectation = [[XCTKVOExpectation alloc] initWithKeyPath:keyPath object:object];
    expectation.handler = handler;
    return adopt(self, expectation);
}

- (XCTestExpectation *)expectationForNotification:(NSNotificationName)name
                                           object:(id)object
                                          handler:(XCNotificationExpectationHandler)handler {
    return [self expectationForNotification:name
                                     object:object
                         notificationCenter:NSNotificationCenter.defaultCenter
                                    handler:handler];
}

- (XCTestExpectation *)expectationForNotification:(NSNotificationName)name
                                           object:(id)object
                               notificationCenter:(NSNotificationCenter *)center
                                          handler:(XCNotificationExpectationHandler)handler {
    XCTNSNotificationExpectation *expectation = [[XCTNSNotificationExpectation alloc] initWithName:name
                                                                                            object:object
                                                                                notificationCenter:center];
    expectation.handler = handler;
    return adopt(self, expectation);
}

- (XCTestExpectation *)expectationForPredicate:(NSPredicate *)predicate
                           evaluatedWithObject:(id)object
                                       handler:(XCPredicateExpectationHandler)handler {
    XCTNSPredicateExpectation *expectation = [[XCTNSPredicateExpectation alloc] initWithPredicate:predicate
                                                                                           object:object];
    expectation.handler = handler;
    return adopt(self, expectation);
}

- (void)waitForExpectationsWithTimeout:(NSTimeInterval)timeout handler:(XCWaitCompletionHandler)handler {
    XCTWaiterResult result =
        [[[XCTWaiter alloc] initWithDelegate:self] waitForExpectations:take_unwaited(self) timeout:timeout];
    XCTestErrorCode code = result == XCTWaiterResultTimedOut ? XCTestErrorCodeTimeoutWhileWaiting
                                                             : XCTestErrorCodeFailureWhileWaiting;
    if (handler)
        handler(result == XCTWaiterResultCompleted ? nil
                                                   : [NSError errorWithDomain:XCTestErrorDomain
                                                                         code:code
                                                                     userInfo:nil]);
}

- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations {
    [self waitForExpectations:expectations timeout:INFINITY];
}

- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations timeout:(NSTimeInterval)timeout {
    [self waitForExpectations:expectations timeout:timeout enforceOrder:NO];
}

- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                    timeout:(NSTimeInterval)timeout
               enforceOrder:(BOOL)enforceOrder {
    [[[XCTWaiter alloc] initWithDelegate:self] waitForExpectations:expectations
                                                           timeout:timeout
                                                      enforceOrder:enforceOrder];
}

- (void)waiter:(XCTWaiter *)waiter
    didTimeoutWithUnfulfilledExpectations:(NSArray<XCTestExpectation *> *)unfulfilled {
    fail(self,
         [NSString
             stringWithFormat:@"Asynchronous wait failed: Exceeded timeout of %g seconds, with unfulfilled "
                               "expectations: \"%@\".",
                              waiter._timeout, [unfulfilled componentsJoinedByString:@"\", \""]]);
}

- (void)waiter:(XCTWaiter *)waiter
    fulfillmentDidViolateOrderingConstraintsForExpectation:(XCTestExpectation *)expectation
                                       requiredExpectation:(XCTestExpectation *)required {
    fail(self,
         [NSString stringWithFormat:@"Failed due to expectation fulfilled in incorrect order: requires '%@', "
                                     "actually fulfilled '%@'.",
                                    required, expectation]);
}

- (void)waiter:(XCTWaiter *)waiter didFulfillInvertedExpectation:(XCTestExpectation *)expectation {
    fail(self, [NSString stringWithFormat:@"Fulfilled inverted expectation \"%@\".", expectation]);
}

- (void)nestedWaiter:(XCTWaiter *)waiter wasInterruptedByTimedOutWaiter:(XCTWaiter *)outerWaiter {
    fail(self, @"Asynchronous wait failed: Interrupted by the timeout of the wait around it.");
}

@end
