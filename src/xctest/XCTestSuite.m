// Suites: those that users make, the one of each class, and the one of the whole process.
#import "xctest/internal.h"
#include "foundation/support/ancestry.h"

// The suite of one class's tests, which sets that class up and tears it down.
@interface XCTestCaseSuite : XCTestSuite
@property Class testCaseClass;
@end

@implementation XCTestCaseSuite

- (void)setUp {
    [self.testCaseClass setUp];
}

- (void)tearDown {
    [self.testCaseClass tearDown];
}

@end

@implementation XCTestSuite {
    NSString *_name;
    NSMutableArray<XCTest *> *_tests;
}

+ (XCTestSuite *)defaultTestSuite {
    XCTestSuite *suite =
        [self testSuiteWithName:[NSProcessInfo.processInfo.processName stringByAppendingString:@".xctest"]];
    for (Class cls in [XCTestCase allSubclasses]) {
        XCTestSuite *tests = [cls defaultTestSuite];
        if (tests) [suite addTest:tests];
    }
    return suite;
}

+ (instancetype)testSuiteForTestCaseWithName:(NSString *)name {
    NSArray<NSString *> *parts = [name componentsSeparatedByString:@"/"];
    Class cls = NSClassFromString(parts[0]);
    if (!descends_from(cls, [XCTestCase class])) return [self testSuiteWithName:name];
    XCTestSuite *suite = [cls defaultTestSuite];
    if (parts.count == 1) return suite;
    NSString *wanted = [NSString stringWithFormat:@"-[%@ %@]", parts[0], parts[1]];
    [suite _keepTestsPassing:^BOOL(XCTest *test) {
        return [test isKindOfClass:[XCTestSuite class]] || [test.name isEqual:wanted];
    }];
    return suite;
}

+ (instancetype)testSuiteForTestCaseClass:(Class)testCaseClass {
    XCTestCaseSuite *suite = [XCTestCaseSuite testSuiteWithName:NSStringFromClass(testCaseClass)];
    suite.testCaseClass = testCaseClass;
    for (NSInvocation *invocation in [testCaseClass testInvocations])
        [suite addTest:[testCaseClass testCaseWithInvocation:invocation]];
    return suite;
}

+ (instancetype)testSuiteWithName:(NSString *)name {
    return [[self alloc] initWithName:name];
}

- (instancetype)init {
    return [self initWithName:@""];
}

- (instancetype)initWithName:(NSString *)name {
    if (!(self = [super init])) return nil;
    _name = [name copy];
    _tests = [NSMutableArray array];
    return self;
}

- (NSString *)name {
    return _name;
}

- (NSArray<XCTest *> *)tests {
    return [_tests copy];
}

- (void)addTest:(XCTest *)test {
    [_tests addObject:test];
}

- (void)_keepTestsPassing:(NS_NOESCAPE BOOL (^)(XCTest *test))block {
    NSMutableArray<XCTest *> *kept = [NSMutableArray array];
    for (XCTest *test in _tests) {
        if (!block(test)) continue;
        if ([test isKindOfClass:[XCTestSuite class]]) [(XCTestSuite *)test _keepTestsPassing:block];
        if (test.testCaseCount) [kept addObject:test];
    }
    _tests = kept;
}

- (NSUInteger)testCaseCount {
    NSUInteger count = 0;
    for (XCTest *test in _tests) count += test.testCaseCount;
    return count;
}

- (Class)testRunClass {
    return [XCTestSuiteRun class];
}

- (void)_runTestsInto:(XCTestSuiteRun *)run {
    NSException *obstacle = self._obstacle ?: attempt(^{ [self setUp]; });
    for (XCTest *test in self.tests) {
        @autoreleasepool {
            if (obstacle) test._obstacle = obstacle;
            [test runTest];
            if (test.testRun) [run addTestRun:test.testRun];
        }
    }
    NSException *exception = self._obstacle ? nil : attempt(^{ [self tearDown]; });
    if (exception) [run recordIssue:issue_for_exception(exception)];
}

- (void)performTest:(XCTestRun *)run {
    [self _performRun:run block:^{ [self _runTestsInto:(XCTestSuiteRun *)run]; }];
}

@end
