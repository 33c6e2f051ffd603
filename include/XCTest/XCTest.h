// All of XCTest. `selkie test` builds and runs tests; a program linked with -lXCTest runs its own.
#pragma once

#import <XCTest/XCAbstractTest.h>
#import <XCTest/XCTExpectedFailure.h>
#import <XCTest/XCTIssue.h>
#import <XCTest/XCTWaiter.h>
#import <XCTest/XCTestAssertions.h>
#import <XCTest/XCTestCase.h>
#import <XCTest/XCTestExpectation.h>
#import <XCTest/XCTestObservation.h>
#import <XCTest/XCTestRun.h>
#import <XCTest/XCTestSuite.h>

// Runs the tests that the arguments choose, and returns the exit status. This is also the `main` of a
// program that has none.
FOUNDATION_EXPORT int XCTestMain(int argc, char **argv);
