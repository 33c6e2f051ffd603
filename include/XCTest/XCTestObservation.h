// Being told as tests start, fail and finish.
#pragma once

#import <XCTest/XCTExpectedFailure.h>
#import <XCTest/XCTestCase.h>

NS_ASSUME_NONNULL_BEGIN

@protocol XCTestObservation <NSObject>
@optional
- (void)testSuiteWillStart:(XCTestSuite *)testSuite;
- (void)testSuite:(XCTestSuite *)testSuite didRecordIssue:(XCTIssue *)issue;
- (void)testSuiteDidFinish:(XCTestSuite *)testSuite;

- (void)testCaseWillStart:(XCTestCase *)testCase;
- (void)testCase:(XCTestCase *)testCase didRecordIssue:(XCTIssue *)issue;
// Sent only to an observer without the method above.
- (void)testCase:(XCTestCase *)testCase
    didFailWithDescription:(NSString *)description
                    inFile:(nullable NSString *)filePath
                    atLine:(NSUInteger)lineNumber;
- (void)testCase:(XCTestCase *)testCase didRecordExpectedFailure:(XCTExpectedFailure *)expectedFailure;
- (void)testCase:(XCTestCase *)testCase
    didRecordSkipWithDescription:(NSString *)description
               sourceCodeContext:(XCTSourceCodeContext *)context;
- (void)testCaseDidFinish:(XCTestCase *)testCase;
@end

// Observers are retained. They hear of a finish in the reverse of the order in which they were added.
FOUNDATION_EXPORT
@interface XCTestObservationCenter : NSObject
@property (class, readonly) XCTestObservationCenter *sharedTestObservationCenter;
- (void)addTestObserver:(id<XCTestObservation>)observer;
- (void)removeTestObserver:(id<XCTestObservation>)observer;
@end

NS_ASSUME_NONNULL_END
