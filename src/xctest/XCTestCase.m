// One test's life: set-up, the test method and tear-down, and the way from a failure to the test's run.
#import "xctest/internal.h"
#include "foundation/support/ancestry.h"

// -recordIssue: and its older form call each other, so that an override of either sees every failure.
// This is the issue that is passing between them on this thread.
static _Thread_local __unsafe_unretained XCTIssue *issue_in_transit;

// The test whose code is on this thread's stack, where an exception can end it.
static _Thread_local __unsafe_unretained XCTestCase *interruptible;

static void with_issue_in_transit(XCTIssue *issue, NS_NOESCAPE void (^block)(void)) {
    XCTIssue *outer = issue_in_transit;
    issue_in_transit = issue;
    @try {
        block();
    } @finally {
        issue_in_transit = outer;
    }
}

static bool is_test_method(Method method) {
    char result[2];
    method_getReturnType(method, result, sizeof result);
    return strncmp(sel_getName(method_getName(method)), "test", strlen("test")) == 0 &&
           method_getNumberOfArguments(method) == 2 && result[0] == _C_VOID;
}

static NSInvocation *invocation_of(Class cls, SEL selector) {
    NSMethodSignature *signature = [cls instanceMethodSignatureForSelector:selector];
    NSInvocation *invocation = signature ? [NSInvocation invocationWithMethodSignature:signature] : nil;
    invocation.selector = selector;
    return invocation;
}

@implementation XCTestCase {
    NSMutableArray<void (^)(void)> *_teardownBlocks; // Guards itself.
}

+ (NSArray<Class> *)allSubclasses {
    NSMutableArray<Class> *subclasses = [NSMutableArray array];
    Class *classes = objc_copyClassList(NULL);
    for (Class *cls = classes; *cls; cls++)
        if (descends_from(class_getSuperclass(*cls), self)) [subclasses addObject:*cls];
    free((void *)classes);
    return [subclasses sortedArrayUsingComparator:^(Class a, Class b) {
        return [NSStringFromClass(a) compare:NSStringFromClass(b)];
    }];
}

+ (NSArray<NSInvocation *> *)testInvocations {
    NSMutableSet<NSString *> *names = [NSMutableSet set];
    for (Class cls = self; cls != [XCTestCase class]; cls = class_getSuperclass(cls)) {
        unsigned count;
        Method *methods = class_copyMethodList(cls, &count);
        for (unsigned i = 0; i < count; i++)
            if (is_test_method(methods[i]))
                [names addObject:NSStringFromSelector(method_getName(methods[i]))];
        free((void *)methods);
    }
    NSMutableArray *invocations = [NSMutableArray array];
    for (NSString *name in [names.allObjects sortedArrayUsingSelector:@selector(caseInsensitiveCompare:)])
        [invocations addObject:invocation_of(self, NSSelectorFromString(name))];
    return invocations;
}

+ (XCTestSuite *)defaultTestSuite {
    return [XCTestSuite testSuiteForTestCaseClass:self];
}

+ (void)setUp {
}

+ (void)tearDown {
}

+ (instancetype)testCaseWithInvocation:(NSInvocation *)invocation {
    return [[self alloc] initWithInvocation:invocation];
}

+ (instancetype)testCaseWithSelector:(SEL)selector {
    return [self instancesRespondToSelector:selector] ? [[self alloc] initWithSelector:selector] : nil;
}

- (instancetype)initWithSelector:(SEL)selector {
    return [self initWithInvocation:invocation_of([self class], selector)];
}

- (instancetype)initWithInvocation:(NSInvocation *)invocation {
    if ((self = [self init])) _invocation = invocation;
    return self;
}

- (instancetype)init {
    if (!(self = [super init])) return nil;
    _continueAfterFailure = YES;
    _teardownBlocks = [NSMutableArray array];
    __expectations = [NSMutableArray array];
    return self;
}

- (NSString *)name {
    SEL selector = self.invocation.selector;
    return [NSString stringWithFormat:@"-[%@ %@]", NSStringFromClass([self class]),
                                      selector ? NSStringFromSelector(selector) : nil];
}

- (NSUInteger)testCaseCount {
    return 1;
}

- (Class)testRunClass {
    return [XCTestCaseRun class];
}

#pragma mark Running

// Runs one step of the test, and returns whether it ran to its end.
- (BOOL)_runStep:(NS_NOESCAPE void (^)(void))step {
    XCTestCase *outer = interruptible;
    interruptible = self;
    NSException *exception = attempt(step);
    interruptible = nil;
    if ([exception isKindOfClass:[_XCTSkipFailureException class]])
        [(XCTestCaseRun *)self.testRun _recordSkip:(_XCTSkipFailureException *)exception];
    else if (exception && ![exception isKindOfClass:[_XCTestCaseInterruptionException class]])
        [self _recordUnexpectedFailureWithDescription:exception.reason exception:exception];
    interruptible = outer;
    return !exception;
}

- (BOOL)_runFallibleStep:(NS_NOESCAPE BOOL (^)(NSError **error))step {
    __block BOOL succeeded = NO;
    [self _runStep:^{
        NSError *error = nil;
        if ((succeeded = step(&error))) return;
        NSString *description = [NSString stringWithFormat:@"failed: caught error: \"%@\"", error];
        XCTMutableIssue *issue = [issue_at(XCTIssueTypeThrownError, description, nil, 0) mutableCopy];
        issue.associatedError = error;
        [self recordIssue:issue];
    }];
    return succeeded;
}

- (void)addTeardownBlock:(void (^)(void))block {
    @synchronized(_teardownBlocks) {
        [_teardownBlocks addObject:[block copy]];
    }
}

- (void (^)(void))_takeTeardownBlock {
    @synchronized(_teardownBlocks) {
        void (^block)(void) = _teardownBlocks.lastObject;
        if (block) [_teardownBlocks removeLastObject];
        return block;
    }
}

- (void)invokeTest {
    if ([self _runFallibleStep:^(NSError **error) { return [self setUpWithError:error]; }] &&
        [self _runStep:^{ [self setUp]; }])
        [self _runStep:^{ [self.invocation invokeWithTarget:self]; }];
    for (void (^block)(void); (block = [self _takeTeardownBlock]);) [self _runStep:block];
    [self _runStep:^{ [self tearDown]; }];
    [self _runFallibleStep:^(NSError **error) { return [self tearDownWithError:error]; }];
}

- (void)performTest:(XCTestRun *)run {
    void (^test)(void) = ^{
        if (self._obstacle) @throw self._obstacle;
        [self invokeTest];
        [self _finishExpectations];
    };
    [self _performRun:run block:^{ [self _runStep:test]; }];
}

#pragma mark Failing

// Private on a Mac too, but testing frameworks send it.
- (void)_recordUnexpectedFailureWithDescription:(NSString *)description exception:(NSException *)exception {
    [self recordIssue:issue_for_exception(exception)];
}

- (void)_countIssue:(XCTIssue *)issue {
    // A test case that was made but never run fails the one that is running.
    XCTestRun *run = self.testRun ?: running_test().testRun;
    with_issue_in_transit(nil, ^{ [run recordIssue:issue]; });
    if (interruptible == self && !self.continueAfterFailure)
        [_XCTestCaseInterruptionException raise:@"_XCTestCaseInterruptionException"
                                         format:@"The test has failed."];
}

- (void)recordIssue:(XCTIssue *)issue {
    SEL older = @selector(recordFailureWithDescription:inFile:atLine:expected:);
    if (issue_in_transit || !overrides_method(object_getClass(self), [XCTestCase class], older))
        return [self _countIssue:issue];
    XCTSourceCodeLocation *location = issue.sourceCodeContext.location;
    with_issue_in_transit(issue, ^{
        [self recordFailureWithDescription:issue.compactDescription
                                    inFile:location.filePath ?: @"<unknown>"
                                    atLine:(NSUInteger)location.lineNumber
                                  expected:!is_unexpected(issue)];
    });
}

- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(NSString *)filePath
                              atLine:(NSUInteger)lineNumber
                            expected:(BOOL)expected {
    XCTIssue *issue = failure_at(description, filePath, lineNumber, expected);
    if (issue_in_transit) return [self _countIssue:issue];
    with_issue_in_transit(issue, ^{ [self recordIssue:issue]; });
}

@end
