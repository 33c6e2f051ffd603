// The functions behind the assertion macros: they word a failure, and hand it to the running test.
#import "xctest/internal.h"
#include "foundation/support/ancestry.h"

@implementation _XCTestCaseInterruptionException
@end

@implementation _XCTSkipFailureException
@end

// Source text and file names need not be UTF-8.
static NSString *string_from(const char *text) {
    return @(text) ?: [NSString stringWithCString:text encoding:NSISOLatin1StringEncoding];
}

NS_FORMAT_FUNCTION(2, 0)
static void append_message(NSMutableString *text, NSString *format, va_list arguments) {
    NSString *message = [[NSString alloc] initWithFormat:format arguments:arguments];
    if (message.length) [text appendFormat:@" - %@", message];
}

void _XCTRecordFailure(const char *file, NSUInteger line, BOOL threw, const char *claim, NSString *problem,
                       NSString *format, ...) {
    NSMutableString *text = [NSMutableString stringWithString:@"failed"];
    if (claim) text.string = [NSString stringWithFormat:@"(%@) failed", string_from(claim)];
    if (problem.length) [text appendFormat:@": %@", problem];
    va_list arguments;
    va_start(arguments, format);
    append_message(text, format, arguments);
    va_end(arguments);

    XCTIssue *issue = failure_at(text, string_from(file), line, !threw);
    XCTest *test = running_test();
    if (!test)
        [NSException raise:NSInternalInconsistencyException
                    format:@"%s:%lu: no test is running, but %@", file, (unsigned long)line, text];
    if ([test isKindOfClass:[XCTestCase class]])
        [(XCTestCase *)test recordIssue:issue];
    else
        [test.testRun recordIssue:issue];
}

void _XCTSkipTest(const char *file, NSUInteger line, const char *cause, NSString *format, ...) {
    NSMutableString *text = [NSMutableString stringWithString:@"Test skipped"];
    if (cause) [text appendFormat:@": %@", string_from(cause)];
    va_list arguments;
    va_start(arguments, format);
    append_message(text, format, arguments);
    va_end(arguments);

    _XCTSkipFailureException *skip =
        [[_XCTSkipFailureException alloc] initWithName:@"_XCTSkipFailureException" reason:text userInfo:nil];
    skip.context = context_at(string_from(file), line);
    @throw skip;
}

static bool is_a(id object, Class cls) { return descends_from(object_getClass(object), cls); }

static void let_test_end(id thrown) {
    if (is_a(thrown, [_XCTestCaseInterruptionException class]) ||
        is_a(thrown, [_XCTSkipFailureException class]))
        @throw thrown;
}

NSString *_XCTDescribeThrown(id thrown) {
    let_test_end(thrown);
    if (!thrown) return @"throwing an unknown exception";
    return [NSString
        stringWithFormat:@"throwing \"%@\"", is_a(thrown, [NSException class]) ? [thrown reason] : thrown];
}

BOOL _XCTThrownMatches(id thrown, Class cls, NSString *name) {
    let_test_end(thrown);
    return (!cls || is_a(thrown, cls)) && (!name || [[(NSException *)thrown name] isEqual:name]);
}

NSString *_XCTDescribeValue(const void *value, const char *type) {
    type += strspn(type, "rnNoORVA");
    switch (*type) {
#define NUMBER(encoding, c_type)                                                                             \
    case encoding: return @(*(const c_type *)value).stringValue
        NUMBER(_C_BOOL, bool);
        NUMBER(_C_CHR, signed char);
        NUMBER(_C_UCHR, unsigned char);
        NUMBER(_C_SHT, short);
        NUMBER(_C_USHT, unsigned short);
        NUMBER(_C_INT, int);
        NUMBER(_C_UINT, unsigned);
        NUMBER(_C_LNG_LNG, long long);
        NUMBER(_C_ULNG_LNG, unsigned long long);
        NUMBER(_C_FLT, float);
        NUMBER(_C_DBL, double);
    case 'D': return [NSString stringWithFormat:@"%.21Lg", *(const long double *)value];
    case _C_SEL: return @(sel_getName(*(const SEL *)value));
    case _C_CLASS: return @(class_getName(*(const Class *)value));
    // The addresses were compared, and what they point to may be dead or unterminated.
    case _C_ID:
    case _C_CHARPTR:
    case _C_PTR: return [NSString stringWithFormat:@"%p", *(void *const *)value];
    default: return [NSValue valueWithBytes:value objCType:type].description;
    }
}

NSString *_XCTDescribeRelation(id left, const char *relation, id right, NSString *accuracy) {
    NSString *text = [NSString stringWithFormat:@"(\"%@\") %s (\"%@\")", left, relation, right];
    return accuracy ? [text stringByAppendingFormat:@" +/- (\"%@\")", accuracy] : text;
}
