// The base class of tests, and the record of which one is running.
#import "xctest/internal.h"

static XCTest *running; // Guarded by the class XCTest.

XCTest *running_test(void) {
    @synchronized([XCTest class]) {
        return running;
    }
}

static XCTest *exchange_running_test(XCTest *test) {
    @synchronized([XCTest class]) {
        XCTest *previous = running;
        running = test;
        return previous;
    }
}

NSException *attempt(NS_NOESCAPE void (^block)(void)) {
    @try {
        block();
        return nil;
    } @catch (NSException *exception) {
        return exception;
    } @catch (id thrown) {
        return [NSException exceptionWithName:@(object_getClassName(thrown))
                                       reason:[thrown description]
                                     userInfo:nil];
    } @catch (...) {
        return [NSException exceptionWithName:@"C++ exception" reason:@"unknown" userInfo:nil];
    }
}

@interface XCTest ()
@property (readwrite) XCTestRun *testRun;
@end

@implementation XCTest

- (NSUInteger)testCaseCount {
    return 0;
}

- (NSString *)name {
    return NSStringFromClass([self class]);
}

- (NSString *)description {
    return self.name;
}

- (Class)testRunClass {
    return [XCTestRun class];
}

- (void)runTest {
    [self performTest:[self.testRunClass testRunWithTest:self]];
}

- (void)performTest:(XCTestRun *)run {
    [self _performRun:run block:^{}];
}

- (void)_performRun:(XCTestRun *)run block:(NS_NOESCAPE void (^)(void))block {
    self.testRun = run;
    XCTest *outer = exchange_running_test(self);
    @try {
        [run start];
        // One pool for all the steps: without ARC, set-up often autoreleases what the test goes on to use.
        @autoreleasepool {
            block();
        }
        [run stop];
    } @finally {
        exchange_running_test(outer);
    }
}

- (BOOL)setUpWithError:(NSError **)error {
    return YES;
}

- (void)setUp {
}

- (void)tearDown {
}

- (BOOL)tearDownWithError:(NSError **)error {
    return YES;
}

@end
