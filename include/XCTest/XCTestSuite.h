// A named list of tests, which may be suites themselves.
#pragma once

#import <XCTest/XCAbstractTest.h>

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT
@interface XCTestSuite : XCTest
// The tests of every subclass of XCTestCase in the process.
@property (class, readonly) XCTestSuite *defaultTestSuite;
// The name is "Class" or "Class/method".
+ (instancetype)testSuiteForTestCaseWithName:(NSString *)name;
+ (instancetype)testSuiteForTestCaseClass:(Class)testCaseClass;
+ (instancetype)testSuiteWithName:(NSString *)name;
- (instancetype)initWithName:(NSString *)name;

- (void)addTest:(XCTest *)test;
@property (readonly, copy) NSArray<__kindof XCTest *> *tests;
@end

NS_ASSUME_NONNULL_END
