// The record of one execution of a test: its times and its counts.
#pragma once

#import <XCTest/XCAbstractTest.h>
#import <XCTest/XCTIssue.h>

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT
@interface XCTestRun : NSObject
+ (instancetype)testRunWithTest:(XCTest *)test;
- (instancetype)initWithTest:(XCTest *)test;
// A test holds its run, so the run does not hold the test.
@property (readonly, weak) XCTest *test;

- (void)start;
- (void)stop;
@property (nullable, readonly, copy) NSDate *startDate;
@property (nullable, readonly, copy) NSDate *stopDate;
@property (readonly) NSTimeInterval totalDuration;
// For a suite, the time spent in its test cases alone.
@property (readonly) NSTimeInterval testDuration;

@property (readonly) NSUInteger testCaseCount;
@property (readonly) NSUInteger executionCount;
@property (readonly) NSUInteger skipCount;
@property (readonly) NSUInteger failureCount;
@property (readonly) NSUInteger unexpectedExceptionCount;
@property (readonly) NSUInteger totalFailureCount;
@property (readonly) BOOL hasSucceeded;
@property (readonly) BOOL hasBeenSkipped;

- (void)recordIssue:(XCTIssue *)issue;
- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(nullable NSString *)filePath
                              atLine:(NSUInteger)lineNumber
                            expected:(BOOL)expected;
@end

FOUNDATION_EXPORT
@interface XCTestCaseRun : XCTestRun
@end

// Its counts include those of the runs in it.
FOUNDATION_EXPORT
@interface XCTestSuiteRun : XCTestRun
@property (readonly, copy) NSArray<XCTestRun *> *testRuns;
- (void)addTestRun:(XCTestRun *)testRun;
@end

NS_ASSUME_NONNULL_END
