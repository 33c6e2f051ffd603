// Opens and closes the scopes in which failures are expected. The test's run matches issues against them.
#import "xctest/internal.h"

@implementation XCTExpectedFailureOptions

+ (XCTExpectedFailureOptions *)nonStrictOptions {
    XCTExpectedFailureOptions *options = [self new];
    options.strict = NO;
    return options;
}

- (instancetype)init {
    if (!(self = [super init])) return nil;
    _issueMatcher = ^(XCTIssue *issue) { return YES; };
    _enabled = _strict = YES;
    return self;
}

@end

@implementation XCTExpectedFailure
@end

@implementation _XCTFailureScope
@end

static XCTestCaseRun *current_run(void) {
    XCTestRun *run = running_test().testRun;
    if (![run isKindOfClass:[XCTestCaseRun class]])
        [NSException raise:NSInternalInconsistencyException
                    format:@"Only a running test case can expect a failure."];
    return (XCTestCaseRun *)run;
}

static _XCTFailureScope *open_scope(NSString *reason, XCTExpectedFailureOptions *options) {
    _XCTFailureScope *scope = [_XCTFailureScope new];
    scope.reason = reason;
    scope.options = options ?: [XCTExpectedFailureOptions new];
    [current_run() _openScope:scope];
    return scope;
}

void XCTExpectFailure(NSString *reason) { open_scope(reason, nil); }

void XCTExpectFailureWithOptions(NSString *reason, XCTExpectedFailureOptions *options) {
    open_scope(reason, options);
}

void XCTExpectFailureInBlock(NSString *reason, NS_NOESCAPE void (^block)(void)) {
    XCTExpectFailureWithOptionsInBlock(reason, [XCTExpectedFailureOptions new], block);
}

// If the block throws, the scope stays open, to meet the issue that the exception becomes.
void XCTExpectFailureWithOptionsInBlock(NSString *reason, XCTExpectedFailureOptions *options,
                                        NS_NOESCAPE void (^block)(void)) {
    _XCTFailureScope *scope = open_scope(reason, options);
    block();
    [current_run() _closeScope:scope];
}
