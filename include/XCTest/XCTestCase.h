// The class that tests inherit from. Each method `- (void)test...` runs on an instance of its own.
#pragma once

#import <XCTest/XCTIssue.h>
#import <XCTest/XCTWaiter.h>
#import <XCTest/XCTestSuite.h>

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT
@interface XCTestCase : XCTest
+ (instancetype)testCaseWithInvocation:(nullable NSInvocation *)invocation;
+ (nullable instancetype)testCaseWithSelector:(SEL)selector;
- (instancetype)initWithInvocation:(nullable NSInvocation *)invocation;
- (instancetype)initWithSelector:(SEL)selector;
@property (nullable, strong) NSInvocation *invocation;

// Override either to make up tests at run time.
@property (class, readonly, copy) NSArray<NSInvocation *> *testInvocations;
@property (class, readonly) XCTestSuite *defaultTestSuite;

// Sent once, before and after all the tests of the class.
+ (void)setUp;
+ (void)tearDown;

// Sets up, sends the invocation and tears down.
- (void)invokeTest;
// The blocks run before -tearDown, the last one added first.
- (void)addTeardownBlock:(void (^)(void))block;

// If NO, a failure on the test's own thread ends the test. The default is YES.
@property BOOL continueAfterFailure;

// Every failure passes through both of these, so a subclass may override either.
- (void)recordIssue:(XCTIssue *)issue;
- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(NSString *)filePath
                              atLine:(NSUInteger)lineNumber
                            expected:(BOOL)expected;
@end

typedef NSString *XCTPerformanceMetric;
FOUNDATION_EXPORT XCTPerformanceMetric const XCTPerformanceMetric_WallClockTime;

// A block runs ten times, and its times are printed.
@interface XCTestCase (Measuring)
@property (class, readonly, copy) NSArray<XCTPerformanceMetric> *defaultPerformanceMetrics;
- (void)measureBlock:(NS_NOESCAPE void (^)(void))block;
- (void)measureMetrics:(NSArray<XCTPerformanceMetric> *)metrics
    automaticallyStartMeasuring:(BOOL)automaticallyStartMeasuring
                       forBlock:(NS_NOESCAPE void (^)(void))block;
- (void)startMeasuring;
- (void)stopMeasuring;
@end

FOUNDATION_EXPORT NSErrorDomain const XCTestErrorDomain;
typedef NS_ENUM(NSInteger, XCTestErrorCode) {
    XCTestErrorCodeTimeoutWhileWaiting,
    XCTestErrorCodeFailureWhileWaiting,
};
typedef void (^XCWaitCompletionHandler)(NSError *_Nullable error);

// A test fails if a wait does, or if it never waits for an expectation made here.
@interface XCTestCase (AsynchronousTesting) <XCTWaiterDelegate>
- (XCTestExpectation *)expectationWithDescription:(NSString *)description;
- (XCTestExpectation *)keyValueObservingExpectationForObject:(id)object
                                                     keyPath:(NSString *)keyPath
                                               expectedValue:(nullable id)expectedValue;
- (XCTestExpectation *)keyValueObservingExpectationForObject:(id)object
                                                     keyPath:(NSString *)keyPath
                                                     handler:(nullable XCKeyValueObservingExpectationHandler)
                                                                 handler;
- (XCTestExpectation *)expectationForNotification:(NSNotificationName)name
                                           object:(nullable id)object
                                          handler:(nullable XCNotificationExpectationHandler)handler;
- (XCTestExpectation *)expectationForNotification:(NSNotificationName)name
                                           object:(nullable id)object
                               notificationCenter:(NSNotificationCenter *)center
                                          handler:(nullable XCNotificationExpectationHandler)handler;
- (XCTestExpectation *)expectationForPredicate:(NSPredicate *)predicate
                           evaluatedWithObject:(nullable id)object
                                       handler:(nullable XCPredicateExpectationHandler)handler;

// Waits for all that were made here and not yet waited for.
- (void)waitForExpectationsWithTimeout:(NSTimeInterval)timeout
                               handler:(nullable XCWaitCompletionHandler)handler;
- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations;
- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations timeout:(NSTimeInterval)timeout;
- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                    timeout:(NSTimeInterval)timeout
               enforceOrder:(BOOL)enforceOrder;
@end

NS_ASSUME_NONNULL_END
