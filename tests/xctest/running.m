// A test's life, seen from the framework's own interface: order, failures, skips, observers and waiting.
// flags: -lXCTest -fobjc-arc-exceptions
#include "raises.h"
#import <XCTest/XCTest.h>

static NSMutableArray<NSString *> *events;

#define CHECK_EVENTS(text)                                                                                   \
    do {                                                                                                     \
        CHECK_STR([events componentsJoinedByString:@", "].UTF8String, text);                                 \
        [events removeAllObjects];                                                                           \
    } while (0)

@interface Listener : NSObject <XCTestObservation>
@end

@implementation Listener
- (void)testCase:(XCTestCase *)test
    didFailWithDescription:(NSString *)text
                    inFile:(NSString *)file
                    atLine:(NSUInteger)line {
    [events addObject:text];
}
- (void)testSuite:(XCTestSuite *)suite didRecordIssue:(XCTIssue *)issue {
    [events addObject:[NSString stringWithFormat:@"%@ %@", suite.name, issue.compactDescription]];
}
@end

// Runs a block as its one test.
@interface Scripted : XCTestCase
@property (copy) void (^body)(Scripted *test);
@property int level;
@end

@implementation Scripted
- (void)perform {
    self.body(self);
}
@end

static XCTestRun *run_as(Class cls, void (^body)(Scripted *test)) {
    Scripted *test = [cls testCaseWithSelector:@selector(perform)];
    test.body = body;
    [test runTest];
    return test.testRun;
}

static XCTestRun *run(void (^body)(Scripted *test)) { return run_as([Scripted class], body); }

static NSString *failing_step;

static void step(NSString *name) {
    [events addObject:name];
    if ([name isEqual:failing_step]) [NSException raise:@"Broken" format:@"%@", name];
}

@interface Staged : XCTestCase
@end

// clang-format off
@implementation Staged
+ (void)setUp { step(@"+up"); }
+ (void)tearDown { step(@"+down"); }
- (BOOL)setUpWithError:(NSError **)error { step(@"up?"); return ![failing_step isEqual:@"error"]; }
- (void)setUp { step(@"up"); }
- (void)tearDown { step(@"down"); }
- (BOOL)tearDownWithError:(NSError **)error { step(@"down?"); return YES; }
- (void)testB {
    [self addTeardownBlock:^{ step(@"first"); }];
    [self addTeardownBlock:^{ step(@"second"); }];
    step(@"B");
}
- (void)testWith:(id)argument {}
- (int)testNumber { return 0; }
@end

@interface Heir : Staged
@end
@implementation Heir
- (void)testA {}
- (void)testB {}
@end
// clang-format on

@interface Borrowing : Scripted
@property (weak) id borrowed;
@end

@implementation Borrowing
- (void)setUp {
    self.borrowed = (__bridge id)CFAutorelease(CFBridgingRetain([NSObject new]));
}
@end

static void what_set_up_autoreleases_lasts_as_long_as_the_test(void) {
    __block Borrowing *kept;
    run_as([Borrowing class], ^(Scripted *test) {
        kept = (Borrowing *)test;
        CHECK(kept.borrowed);
    });
    CHECK(kept && !kept.borrowed);
    kept = nil;
}

static XCTestRun *run_staged(NSString *failing) {
    failing_step = failing;
    XCTestSuite *suite = Staged.defaultTestSuite;
    [suite runTest];
    return suite.testRun;
}

static void steps_run_in_order(void) {
    CHECK(run_staged(nil).hasSucceeded);
    CHECK_EVENTS("+up, up?, up, B, second, first, down, down?, +down");
    CHECK_EQ(run_staged(@"error").unexpectedExceptionCount, 1);
    CHECK_EVENTS("+up, up?, failed: caught error: \"(null)\", down, down?, +down");
    CHECK_EQ(run_staged(@"second").unexpectedExceptionCount, 1);
    CHECK_EVENTS("+up, up?, up, B, second, failed: caught \"Broken\", \"second\", first, down, down?, +down");
    CHECK_EQ(run_staged(@"+up").executionCount, 1);
    CHECK_EVENTS("+up, failed: caught \"Broken\", \"+up\", +down");
    CHECK(!run_staged(@"+down").hasSucceeded);
    CHECK([events.lastObject isEqual:@"Staged failed: caught \"Broken\", \"+down\""]);
    [events removeAllObjects];

    CHECK_STR([Heir.defaultTestSuite.tests componentsJoinedByString:@""].UTF8String,
              "-[Heir testA]-[Heir testB]");
    CHECK_EQ([XCTestSuite testSuiteForTestCaseWithName:@"Heir/testB"].testCaseCount, 1);
    CHECK_EQ(XCTestSuite.defaultTestSuite.testCaseCount, 3);
}

@interface Rewording : Scripted
@end

@implementation Rewording
- (void)recordIssue:(XCTIssue *)issue {
    [events addObject:@"new"];
    [super recordIssue:issue];
}
- (void)recordFailureWithDescription:(NSString *)text
                              inFile:(NSString *)file
                              atLine:(NSUInteger)line
                            expected:(BOOL)expected {
    [super recordFailureWithDescription:text.uppercaseString inFile:file atLine:line expected:expected];
}
@end

static void failures_can_stop_a_test_or_be_intercepted(void) {
    run(^(Scripted *test) {
        test.continueAfterFailure = NO;
        XCTAssertThrows(XCTFail(@"one"));
        XCTFail(@"two");
    });
    CHECK_EVENTS("failed - one");
    run_as([Rewording class], ^(Scripted *test) {
        XCTFail(@"macro");
        [test recordFailureWithDescription:@"direct" inFile:@"" atLine:0 expected:YES];
    });
    CHECK_EVENTS("new, FAILED - MACRO, new, DIRECT");
    XCTestRun *skipped = run(^(Scripted *test) { XCTSkip(); });
    CHECK(skipped.hasBeenSkipped && skipped.hasSucceeded);
    CHECK_EXCEPTION(NSInternalInconsistencyException, "no test is running", XCTFail());
}

static void failures_can_be_expected(void) {
    run(^(Scripted *test) {
        XCTExpectFailureInBlock(@"inside", ^{ XCTFail(@"a"); });
        XCTFail(@"b");
        XCTExpectedFailureOptions *options = XCTExpectedFailureOptions.nonStrictOptions;
        options.issueMatcher = ^(XCTIssue *issue) { return [issue.compactDescription hasSuffix:@"c"]; };
        XCTExpectFailureWithOptions(nil, options);
        XCTFail(@"c");
        XCTFail(@"d");
        XCTExpectFailure(@"mended");
    });
    CHECK_EVENTS("failed - b, failed - d, Expected failure 'mended' but none recorded");
}

static const NSTimeInterval LONG = 100, SHORT = 0.01;

static void waits_end_when_expectations_are_met(void) {
    run(^(Scripted *test) {
        XCTestExpectation *twice = [test expectationWithDescription:@"twice"];
        twice.expectedFulfillmentCount = 2;
        [twice performSelector:@selector(fulfill) withObject:nil afterDelay:0];
        [twice performSelectorInBackground:@selector(fulfill) withObject:nil];
        [test keyValueObservingExpectationForObject:test keyPath:@"level" expectedValue:@2];
        [test expectationForNotification:@"Rose" object:test handler:nil];
        NSPredicate *risen =
            [NSPredicate predicateWithBlock:^BOOL(Scripted *object, id unused) { return object.level > 0; }];
        [test expectationForPredicate:risen evaluatedWithObject:test handler:nil];
        [NSRunLoop.currentRunLoop performBlock:^{
            test.level = 2;
            [NSNotificationCenter.defaultCenter postNotificationName:@"Rose" object:test];
        }];
        [test waitForExpectationsWithTimeout:LONG
                                     handler:^(NSError *error) { step(error ? @"error" : @"met"); }];
        CHECK(!test.observationInfo);
        CHECK_EXCEPTION(NSInternalInconsistencyException, "multiple calls", [twice fulfill]);
        CHECK_EXCEPTION(NSInternalInconsistencyException, "waited on once",
                        [test waitForExpectations:@[ twice ]]);
    });
    CHECK_EVENTS("met");
}

static XCTestExpectation *expectation(NSString *name, BOOL fulfilled, BOOL inverted) {
    XCTestExpectation *made = [[XCTestExpectation alloc] initWithDescription:name];
    made.inverted = inverted;
    if (fulfilled) [made fulfill];
    return made;
}

static void waits_fail_otherwise(void) {
    run(^(Scripted *test) {
        [test waitForExpectations:@[ expectation(@"a", NO, NO), expectation(@"b", YES, NO) ] timeout:SHORT];
        [test waitForExpectations:@[ expectation(@"quiet", NO, YES) ] timeout:SHORT];
        [test waitForExpectations:@[ expectation(@"loud", YES, YES) ] timeout:LONG];
        XCTestExpectation *early = expectation(@"early", YES, NO), *late = expectation(@"late", YES, NO);
        [test waitForExpectations:@[ late, early ] timeout:LONG enforceOrder:YES];
    });
    CHECK_EVENTS(
        "Asynchronous wait failed: Exceeded timeout of 0.01 seconds, with unfulfilled expectations: \"a\"., "
        "Fulfilled inverted expectation \"loud\"., "
        "Failed due to expectation fulfilled in incorrect order: requires 'late', actually fulfilled "
        "'early'.");
    run(^(Scripted *test) { [test expectationWithDescription:@"forgotten"]; });
    CHECK_EVENTS("Failed due to unwaited expectation 'forgotten'.");

    __block XCTWaiterResult inner = 0;
    [NSRunLoop.currentRunLoop performBlock:^{
        inner = [XCTWaiter waitForExpectations:@[ expectation(@"inner", NO, NO) ] timeout:LONG];
    }];
    CHECK_EQ([XCTWaiter waitForExpectations:@[ expectation(@"outer", NO, NO) ] timeout:SHORT],
             XCTWaiterResultTimedOut);
    CHECK_EQ(inner, XCTWaiterResultInterrupted);
}

static void measuring_repeats_a_block(void) {
    __block int runs = 0;
    run(^(Scripted *test) {
        [test measureBlock:^{ runs++; }];
        CHECK_EXCEPTION(NSInternalInconsistencyException, "must start once",
                        [test measureMetrics:Scripted.defaultPerformanceMetrics
                            automaticallyStartMeasuring:NO
                                               forBlock:^{}]);
    });
    CHECK_EQ(runs, 10);
}

int main(void) {
    @autoreleasepool {
        events = [NSMutableArray array];
        [XCTestObservationCenter.sharedTestObservationCenter addTestObserver:[Listener new]];
        steps_run_in_order();
        what_set_up_autoreleases_lasts_as_long_as_the_test();
        failures_can_stop_a_test_or_be_intercepted();
        failures_can_be_expected();
        waits_end_when_expectations_are_met();
        waits_fail_otherwise();
        measuring_repeats_a_block();
    }
}
