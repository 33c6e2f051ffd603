// What the parts of XCTest share.
//
// One test runs at a time, though it may run others inside itself. Issues may be recorded on any thread.
#pragma once

#import <XCTest/XCTest.h>

// Thrown to end a test whose failure is on record already.
@interface _XCTestCaseInterruptionException : NSException
@end

// Thrown to skip a test.
@interface _XCTSkipFailureException : NSException
@property XCTSourceCodeContext *context;
@end

// A nil file is an unknown place.
XCTSourceCodeContext *context_at(NSString *file, NSUInteger line);
XCTIssue *issue_at(XCTIssueType type, NSString *description, NSString *file, NSUInteger line);
// What the older API calls an expected failure is an assertion's, as against an uncaught exception.
XCTIssue *failure_at(NSString *description, NSString *file, NSUInteger line, BOOL expected);
XCTIssue *issue_for_exception(NSException *exception);

// Whether the issue is an exception, a crash or an error, rather than the failure of a check.
static inline BOOL is_unexpected(XCTIssue *issue) {
    return issue.type == XCTIssueTypeUncaughtException || issue.type == XCTIssueTypeThrownError;
}

// Runs the block, and returns what it threw, as an NSException, or else nil.
NSException *attempt(NS_NOESCAPE void (^block)(void));

// The innermost test case or suite that is running, or nil.
XCTest *running_test(void);

// Calls the block for each observer that has the method.
void notify_observers(SEL method, NS_NOESCAPE void (^block)(id<XCTestObservation> observer));

// Private methods begin with an underscore, to stay clear of those of users' subclasses.
@interface XCTest ()
// If set, each test case ends with this exception instead of running: its suite could not be set up.
@property NSException *_obstacle;
// Makes this the running test, with the run started, while the block runs.
- (void)_performRun:(XCTestRun *)run block:(NS_NOESCAPE void (^)(void))block;
@end

@interface XCTestCase ()
// In order of name. Testing frameworks swizzle this, under the name that it has on a Mac.
+ (NSArray<Class> *)allSubclasses;
@property (readonly) NSMutableArray<XCTestExpectation *> *_expectations;
// When the current measurement started and stopped, or 0 if it has not.
@property double _measuringSince, _measuringUntil;
@end

@interface XCTestCase (Unwaited)
- (void)_finishExpectations;
@end

@interface XCTestSuite ()
// Removes the tests, at any depth, that the block refuses, and then the suites that are left empty.
- (void)_keepTestsPassing:(NS_NOESCAPE BOOL (^)(XCTest *test))block;
@end

// The scope of one call of XCTExpectFailure or its kin.
@interface _XCTFailureScope : NSObject
@property (copy) NSString *reason;
@property XCTExpectedFailureOptions *options;
@property BOOL matched;
@end

@interface XCTestCaseRun ()
- (void)_recordSkip:(_XCTSkipFailureException *)skip;
- (void)_openScope:(_XCTFailureScope *)scope;
- (void)_closeScope:(_XCTFailureScope *)scope;
@end

@interface XCTExpectedFailure ()
@property (readwrite, copy) NSString *failureReason;
@property (readwrite, strong) XCTIssue *issue;
@end

@interface XCTestExpectation ()
// Its place among all fulfilments in the process, from 1; or 0 until it is fulfilled.
@property NSUInteger _fulfillmentRank;
@property BOOL _awaited;
// For subclasses: -_poll is sent throughout a wait, and -_stopObserving, perhaps repeatedly, after it.
- (void)_poll;
- (void)_stopObserving;
@end

@interface XCTWaiter ()
@property NSTimeInterval _timeout;
@end
