// A wait runs the thread's run loop in short slices, and looks at its expectations between them. That
// serves predicates, which can only be polled, and fulfilment on any thread alike.
#import "xctest/internal.h"
#import "foundation/support/clock.h"

static const NSTimeInterval SLICE = 0.002;
static const XCTWaiterResult UNDECIDED = 0;

static _Thread_local __unsafe_unretained XCTWaiter *innermost_waiter;

static void claim(NSArray<XCTestExpectation *> *expectations) {
    if (expectations.count == 0)
        [NSException raise:NSInternalInconsistencyException
                    format:@"API violation - call made to wait without any expectations having been set."];
    for (XCTestExpectation *expectation in expectations) {
        if (expectation._awaited)
            [NSException raise:NSInternalInconsistencyException
                        format:@"API violation - expectations can only be waited on once, `%@` has already "
                               @"been waited on",
                               expectation];
        expectation._awaited = YES;
    }
}

@implementation XCTWaiter {
    NSArray<XCTestExpectation *> *_expectations;
    BOOL _enforcesOrder;
    double _deadline;
    XCTWaiter *_outer;
}

- (instancetype)initWithDelegate:(id<XCTWaiterDelegate>)delegate {
    if ((self = [super init])) _delegate = delegate;
    return self;
}

- (id<XCTWaiterDelegate>)delegateFor:(SEL)method {
    id<XCTWaiterDelegate> delegate = self.delegate;
    return [delegate respondsToSelector:method] ? delegate : nil;
}

- (NSArray<XCTestExpectation *> *)fulfilledExpectations {
    NSMutableArray *fulfilled = [NSMutableArray array];
    for (XCTestExpectation *expectation in _expectations)
        if (expectation._fulfillmentRank) [fulfilled addObject:expectation];
    return [fulfilled sortedArrayUsingComparator:^(XCTestExpectation *a, XCTestExpectation *b) {
        return [@(a._fulfillmentRank) compare:@(b._fulfillmentRank)];
    }];
}

- (BOOL)findsWrongOrder {
    XCTestExpectation *previous = nil;
    for (XCTestExpectation *expectation in _expectations) {
        if (expectation.inverted) continue;
        // Read in this order, a fulfilment between the two reads cannot look like a fault.
        NSUInteger rank = expectation._fulfillmentRank, previousRank = previous._fulfillmentRank;
        if (previous && rank && (!previousRank || previousRank > rank)) {
            [[self delegateFor:@selector
                   (waiter:fulfillmentDidViolateOrderingConstraintsForExpectation:requiredExpectation:)]
                                                                waiter:self
                fulfillmentDidViolateOrderingConstraintsForExpectation:expectation
                                                   requiredExpectation:previous];
            return YES;
        }
        previous = expectation;
    }
    return NO;
}

- (BOOL)findsOuterTimeout {
    for (XCTWaiter *outer = _outer; outer; outer = outer->_outer) {
        if (uptime() < outer->_deadline) continue;
        [[self delegateFor:@selector(nestedWaiter:wasInterruptedByTimedOutWaiter:)] nestedWaiter:self
                                                                  wasInterruptedByTimedOutWaiter:outer];
        return YES;
    }
    return NO;
}

- (XCTWaiterResult)verdictWhenExpired:(BOOL)expired {
    NSMutableArray<XCTestExpectation *> *unfulfilled = [NSMutableArray array];
    BOOL mustLastOut = NO;
    for (XCTestExpectation *expectation in _expectations) {
        [expectation _poll];
        BOOL fulfilled = expectation._fulfillmentRank != 0;
        if (fulfilled && expectation.inverted) {
            [[self delegateFor:@selector(waiter:didFulfillInvertedExpectation:)] waiter:self
                                                          didFulfillInvertedExpectation:expectation];
            return XCTWaiterResultInvertedFulfillment;
        }
        mustLastOut |= expectation.inverted;
        if (!fulfilled && !expectation.inverted) [unfulfilled addObject:expectation];
    }
    if (_enforcesOrder && [self findsWrongOrder]) return XCTWaiterResultIncorrectOrder;
    if (unfulfilled.count == 0 && (expired || !mustLastOut)) return XCTWaiterResultCompleted;
    if (!expired) return [self findsOuterTimeout] ? XCTWaiterResultInterrupted : UNDECIDED;
    [[self delegateFor:@selector(waiter:didTimeoutWithUnfulfilledExpectations:)] waiter:self
                                                  didTimeoutWithUnfulfilledExpectations:unfulfilled];
    return XCTWaiterResultTimedOut;
}

- (XCTWaiterResult)runToVerdict {
    // Even a wait of no time gives the run loop one turn.
    for (BOOL expired = NO;; expired = uptime() >= _deadline) {
        @autoreleasepool {
            XCTWaiterResult result = [self verdictWhenExpired:expired];
            if (result != UNDECIDED) return result;
            NSDate *end = [NSDate dateWithTimeIntervalSinceNow:SLICE];
            // A run loop with nothing in it returns at once.
            if (![NSRunLoop.currentRunLoop runMode:NSDefaultRunLoopMode beforeDate:end])
                [NSThread sleepUntilDate:end];
        }
    }
}

- (XCTWaiterResult)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                               timeout:(NSTimeInterval)timeout
                          enforceOrder:(BOOL)enforceOrder {
    claim(expectations);
    _expectations = [expectations copy];
    _enforcesOrder = enforceOrder;
    self._timeout = timeout;
    _deadline = uptime() + timeout;
    _outer = innermost_waiter;
    innermost_waiter = self;
    @try {
        return [self runToVerdict];
    } @finally {
        innermost_waiter = _outer;
        [_expectations makeObjectsPerformSelector:@selector(_stopObserving)];
    }
}

- (XCTWaiterResult)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                               timeout:(NSTimeInterval)timeout {
    return [self waitForExpectations:expectations timeout:timeout enforceOrder:NO];
}

+ (XCTWaiterResult)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                               timeout:(NSTimeInterval)timeout
                          enforceOrder:(BOOL)enforceOrder {
    return [[self new] waitForExpectations:expectations timeout:timeout enforceOrder:enforceOrder];
}

+ (XCTWaiterResult)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                               timeout:(NSTimeInterval)timeout {
    return [[self new] waitForExpectations:expectations timeout:timeout];
}

@end
