// Waits for expectations while the thread's run loop runs.
#pragma once

#import <XCTest/XCTestExpectation.h>

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, XCTWaiterResult) {
    XCTWaiterResultCompleted = 1,
    XCTWaiterResultTimedOut,
    XCTWaiterResultIncorrectOrder,
    XCTWaiterResultInvertedFulfillment,
    XCTWaiterResultInterrupted,
};

@class XCTWaiter;

@protocol XCTWaiterDelegate <NSObject>
@optional
- (void)waiter:(XCTWaiter *)waiter
    didTimeoutWithUnfulfilledExpectations:(NSArray<XCTestExpectation *> *)unfulfilled;
- (void)waiter:(XCTWaiter *)waiter
    fulfillmentDidViolateOrderingConstraintsForExpectation:(XCTestExpectation *)expectation
                                       requiredExpectation:(XCTestExpectation *)required;
- (void)waiter:(XCTWaiter *)waiter didFulfillInvertedExpectation:(XCTestExpectation *)expectation;
// The wait began inside another on the same thread, whose time has run out.
- (void)nestedWaiter:(XCTWaiter *)waiter wasInterruptedByTimedOutWaiter:(XCTWaiter *)outerWaiter;
@end

// A waiter fails no test by itself: it returns the result, and tells its delegate.
FOUNDATION_EXPORT
@interface XCTWaiter : NSObject
- (instancetype)initWithDelegate:(nullable id<XCTWaiterDelegate>)delegate;
@property (nullable, weak) id<XCTWaiterDelegate> delegate;
// Those of the latest wait, in the order of their fulfilment.
@property (readonly, copy) NSArray<XCTestExpectation *> *fulfilledExpectations;

- (XCTWaiterResult)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                               timeout:(NSTimeInterval)timeout;
- (XCTWaiterResult)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                               timeout:(NSTimeInterval)timeout
                          enforceOrder:(BOOL)enforceOrder;
+ (XCTWaiterResult)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                               timeout:(NSTimeInterval)timeout;
+ (XCTWaiterResult)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                               timeout:(NSTimeInterval)timeout
                          enforceOrder:(BOOL)enforceOrder;
@end

NS_ASSUME_NONNULL_END
