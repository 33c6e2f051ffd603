// Prints what happens, and records it. Tests that a test runs inside itself are its own affair, and left out.
#import "xctest/reporter.h"
#import "xctest/internal.h"

// A shell's way to give the signal that ended a process.
enum { STATUS_SIGNAL_BASE = 128 };

// "All tests" and the program's own suite, which hold every result.
enum { OUTER_SUITES = 2 };

NS_FORMAT_FUNCTION(1, 2) static NSString *say(NSString *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    NSString *line = [[NSString alloc] initWithFormat:format arguments:arguments];
    va_end(arguments);
    puts(utf8_of(line));
    fflush(stdout);
    return line;
}

static NSString *counted(NSUInteger count, const char *noun) {
    return [NSString stringWithFormat:@"%lu %s%s", count, noun, count == 1 ? "" : "s"];
}

static NSString *timestamp(void) {
    struct timespec now;
    struct tm parts;
    char text[32];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(text, sizeof text, "%F %T", localtime_r(&now.tv_sec, &parts));
    return [NSString stringWithFormat:@"%s.%03ld", text, now.tv_nsec / 1000000];
}

static NSString *place(XCTSourceCodeContext *context) {
    NSString *file = context.location.filePath;
    return
        [NSString stringWithFormat:@"%@:%ld", file.length ? file : @"<unknown>", context.location.lineNumber];
}

@implementation _XCTReporter {
    _XCTLedger *_ledger;
    XCTestCase *_test;
    NSMutableArray<NSNumber *> *_firstResults; // For each open suite, the index of its first result.
}

- (instancetype)initWithLedger:(_XCTLedger *)ledger {
    if (!(self = [super init])) return nil;
    _ledger = ledger;
    _firstResults = [NSMutableArray array];
    return self;
}

- (void)beginStep:(Event)event text:(NSString *)text {
    [_ledger record:event text:text];
    if (_timeout) alarm(_timeout);
}

- (void)printIssue:(XCTIssue *)issue {
    BOOL outsideTests = !_ledger.openResult;
    if (outsideTests) [_ledger record:EVENT_TEST_BEGAN text:_ledger.fixtureName];
    NSString *detail =
        issue.detailedDescription.length ? [@"\n" stringByAppendingString:issue.detailedDescription] : @"";
    NSString *text = say(@"%@: error: %@ : %@%@", place(issue.sourceCodeContext), _ledger.openResult.name,
                         issue.compactDescription, detail);
    [_ledger record:is_unexpected(issue) ? EVENT_ERROR : EVENT_FAILURE text:text];
    if (outsideTests) [_ledger record:EVENT_TEST_ENDED text:@"0"];
}

- (void)endTestAfter:(NSTimeInterval)duration {
    _XCTResult *result = _ledger.openResult;
    [self beginStep:EVENT_TEST_ENDED text:@(duration).stringValue];
    say(@"Test Case '%@' %s (%.3f seconds).", result.name,
        result.failures.count ? "failed"
        : result.skipReason   ? "skipped"
                              : "passed",
        duration);
}

- (BOOL)reportDeathWithStatus:(int)status {
    int signal = status - STATUS_SIGNAL_BASE;
    BOOL timedOut = _timeout && signal == SIGALRM;
    NSString *cause = [NSString stringWithFormat:@"crashed: the process exited with status %d", status];
    if (signal > 0 && sigabbrev_np(signal))
        cause = [NSString stringWithFormat:@"crashed: %s (SIG%s)", sigdescr_np(signal), sigabbrev_np(signal)];
    if (timedOut) cause = [@"timed out after " stringByAppendingString:counted(_timeout, "second")];

    BOOL inTest = _ledger.openResult != nil;
    NSUInteger earlier = 0;
    for (_XCTResult *result in _ledger.results)
        earlier += result.errorCount && [result.name isEqual:_ledger.fixtureName];
    [self printIssue:issue_at(XCTIssueTypeUncaughtException, cause, nil, 0)];
    if (inTest) [self endTestAfter:timedOut ? _timeout : 0];
    [_ledger record:EVENT_RESTART text:@""];
    say(inTest || !earlier ? @"Restarting with the remaining tests; the totals include those above."
                           : @"Giving up: the process has ended there twice.");
    return inTest || !earlier;
}

- (void)summarize:(NSString *)suite from:(NSUInteger)first duration:(NSTimeInterval)duration {
    NSUInteger tests = 0, skips = 0, failures = 0, errors = 0;
    NSTimeInterval time = 0;
    for (NSUInteger i = first; i < _ledger.results.count; i++) {
        _XCTResult *result = _ledger.results[i];
        tests += ![result.name hasPrefix:@"+"];
        skips += result.skipReason != nil;
        failures += result.failures.count;
        errors += result.errorCount;
        time += result.duration;
    }
    say(@"Test Suite '%@' %s at %@.", suite, failures ? "failed" : "passed", timestamp());
    say(@"\t Executed %@, with %@%@ (%lu unexpected) in %.3f (%.3f) seconds", counted(tests, "test"),
        skips ? [counted(skips, "test") stringByAppendingString:@" skipped and "] : @"",
        counted(failures, "failure"), errors, time, MAX(time, duration));
}

- (void)testSuiteWillStart:(XCTestSuite *)suite {
    @synchronized(self) {
        if (_test) return;
        // After a restart, some of the suite's results are there already.
        NSUInteger first = _firstResults.count < OUTER_SUITES ? 0 : _ledger.results.count;
        while (first > 0 && [_ledger.results[first - 1].suite isEqual:suite.name]) first--;
        [_firstResults addObject:@(first)];
        [self beginStep:EVENT_SUITE_BEGAN text:suite.name];
        say(@"Test Suite '%@' started at %@", suite.name, timestamp());
    }
}

- (void)testSuite:(XCTestSuite *)suite didRecordIssue:(XCTIssue *)issue {
    @synchronized(self) {
        if (!_test) [self printIssue:issue];
    }
}

- (void)testSuiteDidFinish:(XCTestSuite *)suite {
    @synchronized(self) {
        if (_test) return;
        [self beginStep:EVENT_SUITE_ENDED text:@""];
        [self summarize:suite.name
                   from:_firstResults.lastObject.unsignedIntegerValue
               duration:suite.testRun.totalDuration];
        [_firstResults removeLastObject];
    }
}

- (void)testCaseWillStart:(XCTestCase *)test {
    @synchronized(self) {
        if (_test) return;
        _test = test;
        [self beginStep:EVENT_TEST_BEGAN text:test.name];
        say(@"Test Case '%@' started.", test.name);
    }
}

- (void)testCase:(XCTestCase *)test didRecordIssue:(XCTIssue *)issue {
    @synchronized(self) {
        // A failure that comes after its test has ended must not be lost, so it fails whatever runs now.
        if (test == _test || test.testRun.stopDate) [self printIssue:issue];
    }
}

- (void)testCase:(XCTestCase *)test didRecordExpectedFailure:(XCTExpectedFailure *)failure {
    @synchronized(self) {
        if (test != _test) return;
        say(@"%@: Expected failure in %@: %@ (%@)", place(failure.issue.sourceCodeContext), test.name,
            failure.issue.compactDescription, failure.failureReason ?: @"no reason given");
    }
}

- (void)testCase:(XCTestCase *)test
    didRecordSkipWithDescription:(NSString *)description
               sourceCodeContext:(XCTSourceCodeContext *)context {
    @synchronized(self) {
        if (test != _test) return;
        [_ledger record:EVENT_SKIP text:description];
        say(@"%@: %@ : %@", place(context), test.name, description);
    }
}

- (void)testCaseDidFinish:(XCTestCase *)test {
    @synchronized(self) {
        if (test != _test) return;
        [self endTestAfter:test.testRun.totalDuration];
        _test = nil;
    }
}

@end
