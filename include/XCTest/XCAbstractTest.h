// XCTest: what a test case and a suite of tests have in common.
#pragma once

#import <Foundation/Foundation.h>

NS_ASSUME_NONNULL_BEGIN

@class XCTestRun;

FOUNDATION_EXPORT
@interface XCTest : NSObject
@property (readonly) NSUInteger testCaseCount;
@property (readonly, copy) NSString *name;
@property (nullable, readonly) Class testRunClass;
// Nil until the test starts.
@property (nullable, readonly) XCTestRun *testRun;

// Makes a run of -testRunClass and performs the test with it.
- (void)runTest;
- (void)performTest:(XCTestRun *)run;

// These are sent in this order, with the test itself in the middle.
- (BOOL)setUpWithError:(NSError **)error;
- (void)setUp;
- (void)tearDown;
- (BOOL)tearDownWithError:(NSError **)error;
@end

NS_ASSUME_NONNULL_END
