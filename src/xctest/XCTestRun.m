// Runs count the issues of a test, and tell the observers of them and of its start and end.
// A run's state is guarded by the run, and observers and issue matchers are called outside that lock.
#import "xctest/internal.h"
#import "foundation/support/clock.h"

@interface XCTestRun ()
@property (readwrite, copy) NSDate *startDate, *stopDate;
@property (readwrite) NSTimeInterval totalDuration;
@property (readwrite) NSUInteger skipCount, failureCount, unexpectedExceptionCount;
@end

@implementation XCTestRun {
    double _startTime;
}

+ (instancetype)testRunWithTest:(XCTest *)test {
    return [[self alloc] initWithTest:test];
}

- (instancetype)initWithTest:(XCTest *)test {
    if (!(self = [super init])) return nil;
    _test = test;
    _testCaseCount = test.testCaseCount;
    return self;
}

- (void)start {
    self.startDate = [NSDate date];
    _startTime = uptime();
}

- (void)stop {
    self.totalDuration = uptime() - _startTime;
    self.stopDate = [NSDate date];
}

- (NSTimeInterval)testDuration {
    return self.totalDuration;
}

- (NSUInteger)executionCount {
    return self.stopDate ? self.testCaseCount : 0;
}

- (NSUInteger)totalFailureCount {
    return self.failureCount + self.unexpectedExceptionCount;
}

- (BOOL)hasSucceeded {
    return self.stopDate && self.totalFailureCount == 0;
}

- (BOOL)hasBeenSkipped {
    return self.skipCount > 0 && self.skipCount == self.testCaseCount;
}

- (void)recordIssue:(XCTIssue *)issue {
    @synchronized(self) {
        if (is_unexpected(issue))
            self.unexpectedExceptionCount = _unexpectedExceptionCount + 1;
        else
            self.failureCount = _failureCount + 1;
    }
}

- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(NSString *)filePath
                              atLine:(NSUInteger)lineNumber
                            expected:(BOOL)expected {
    [self recordIssue:failure_at(description, filePath, lineNumber, expected)];
}

@end

@implementation XCTestCaseRun {
    NSArray<_XCTFailureScope *> *_scopes; // The innermost is last.
}

- (XCTestCase *)testCase {
    return (XCTestCase *)self.test;
}

- (NSArray<_XCTFailureScope *> *)scopes {
    @synchronized(self) {
        return _scopes ?: @[];
    }
}

- (void)start {
    [super start];
    notify_observers(@selector(testCaseWillStart:),
                     ^(id observer) { [observer testCaseWillStart:self.testCase]; });
}

- (void)stop {
    while (self.scopes.count) [self _closeScope:self.scopes.lastObject];
    [super stop];
    notify_observers(@selector(testCaseDidFinish:),
                     ^(id observer) { [observer testCaseDidFinish:self.testCase]; });
}

- (void)_openScope:(_XCTFailureScope *)scope {
    @synchronized(self) {
        _scopes = [self.scopes arrayByAddingObject:scope];
    }
}

- (void)_closeScope:(_XCTFailureScope *)scope {
    @synchronized(self) {
        NSMutableArray *others = [_scopes mutableCopy];
        [others removeObject:scope];
        _scopes = others;
    }
    if (scope.matched || !scope.options.strict || !scope.options.enabled || self.hasBeenSkipped) return;
    NSString *description =
        [NSString stringWithFormat:@"Expected failure '%@' but none recorded", scope.reason];
    [self recordIssue:issue_at(XCTIssueTypeUnmatchedExpectedFailure, description, nil, 0)];
}

- (BOOL)absorbIssue:(XCTIssue *)issue {
    if (issue.type == XCTIssueTypeUnmatchedExpectedFailure) return NO;
    for (_XCTFailureScope *scope in self.scopes.reverseObjectEnumerator) {
        if (!scope.options.enabled || !scope.options.issueMatcher(issue)) continue;
        scope.matched = YES;
        XCTExpectedFailure *failure = [XCTExpectedFailure new];
        failure.failureReason = scope.reason;
        failure.issue = issue;
        notify_observers(@selector(testCase:didRecordExpectedFailure:), ^(id observer) {
            [observer testCase:self.testCase didRecordExpectedFailure:failure];
        });
        return YES;
    }
    return NO;
}

- (void)recordIssue:(XCTIssue *)issue {
    if ([self absorbIssue:issue]) return;
    [super recordIssue:issue];
    SEL current = @selector(testCase:didRecordIssue:);
    notify_observers(current, ^(id observer) { [observer testCase:self.testCase didRecordIssue:issue]; });
    notify_observers(@selector(testCase:didFailWithDescription:inFile:atLine:), ^(id observer) {
        if ([observer respondsToSelector:current]) return;
        XCTSourceCodeLocation *location = issue.sourceCodeContext.location;
        [observer testCase:self.testCase
            didFailWithDescription:issue.compactDescription
                            inFile:location.filePath
                            atLine:(NSUInteger)location.lineNumber];
    });
}

- (void)_recordSkip:(_XCTSkipFailureException *)skip {
    self.skipCount = 1;
    notify_observers(@selector(testCase:didRecordSkipWithDescription:sourceCodeContext:), ^(id observer) {
        [observer testCase:self.testCase
            didRecordSkipWithDescription:skip.reason
                       sourceCodeContext:skip.context];
    });
}

@end

@implementation XCTestSuiteRun {
    NSMutableArray<XCTestRun *> *_testRuns;
}

- (XCTestSuite *)suite {
    return (XCTestSuite *)self.test;
}

- (NSArray<XCTestRun *> *)testRuns {
    @synchronized(self) {
        return [_testRuns copy] ?: @[];
    }
}

- (void)addTestRun:(XCTestRun *)testRun {
    @synchronized(self) {
        if (!_testRuns) _testRuns = [NSMutableArray array];
        [_testRuns addObject:testRun];
    }
}

- (NSNumber *)sumOf:(SEL)property {
    return [self.testRuns valueForKeyPath:[@"@sum." stringByAppendingString:NSStringFromSelector(property)]];
}

- (NSTimeInterval)testDuration {
    return [self sumOf:_cmd].doubleValue;
}

- (NSUInteger)executionCount {
    return [self sumOf:_cmd].unsignedIntegerValue;
}

- (NSUInteger)skipCount {
    return [self sumOf:_cmd].unsignedIntegerValue;
}

- (NSUInteger)failureCount {
    return super.failureCount + [self sumOf:_cmd].unsignedIntegerValue;
}

- (NSUInteger)unexpectedExceptionCount {
    return super.unexpectedExceptionCount + [self sumOf:_cmd].unsignedIntegerValue;
}

- (void)start {
    [super start];
    notify_observers(@selector(testSuiteWillStart:),
                     ^(id observer) { [observer testSuiteWillStart:self.suite]; });
}

- (void)stop {
    [super stop];
    notify_observers(@selector(testSuiteDidFinish:),
                     ^(id observer) { [observer testSuiteDidFinish:self.suite]; });
}

- (void)recordIssue:(XCTIssue *)issue {
    [super recordIssue:issue];
    notify_observers(@selector(testSuite:didRecordIssue:),
                     ^(id observer) { [observer testSuite:self.suite didRecordIssue:issue]; });
}

@end
