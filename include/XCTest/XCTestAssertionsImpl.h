// What the assertion macros expand to. Nothing here is for direct use.
#pragma once

#import <Foundation/Foundation.h>

NS_ASSUME_NONNULL_BEGIN

// Fails the running test with "(claim) failed: problem - message". The problem and the message may be empty.
FOUNDATION_EXPORT void _XCTRecordFailure(const char *file, NSUInteger line, BOOL threw,
                                         const char *_Nullable claim, NSString *problem, NSString *format,
                                         ...) NS_FORMAT_FUNCTION(6, 7);
FOUNDATION_EXPORT void _XCTSkipTest(const char *file, NSUInteger line, const char *_Nullable cause,
                                    NSString *format, ...) NS_FORMAT_FUNCTION(4, 5) __attribute__((noreturn));

// Describes what was caught, nil standing for a C++ exception. One that ends a test is thrown again instead.
FOUNDATION_EXPORT NSString *_XCTDescribeThrown(id _Nullable thrown);
// Whether it is of the class and has the name, where those are given.
FOUNDATION_EXPORT BOOL _XCTThrownMatches(id _Nullable thrown, Class _Nullable cls, NSString *_Nullable name);
FOUNDATION_EXPORT NSString *_XCTDescribeValue(const void *value, const char *type);
FOUNDATION_EXPORT NSString *_XCTDescribeRelation(id _Nullable left, const char *relation, id _Nullable right,
                                                 NSString *_Nullable accuracy);

NS_ASSUME_NONNULL_END

// clang-format off

// `check` sets _xct_problem if the claim is false. The failure is recorded outside the @try, since that may
// throw to end the test.
#define _XCT_ASSERT(claim, check, ...)                                                                       \
    do {                                                                                                     \
        NSString *_xct_problem = nil;                                                                        \
        BOOL _xct_threw = YES;                                                                               \
        @try {                                                                                               \
            _Pragma("clang diagnostic push")                                                                 \
            _Pragma("clang diagnostic ignored \"-Wsign-compare\"")                                           \
            _Pragma("clang diagnostic ignored \"-Wauto-var-id\"")                                            \
            check;                                                                                           \
            _Pragma("clang diagnostic pop")                                                                  \
            _xct_threw = NO;                                                                                 \
        } @catch (id _xct_thrown) {                                                                          \
            _xct_problem = _XCTDescribeThrown(_xct_thrown);                                                  \
        } @catch (...) {                                                                                     \
            _xct_problem = _XCTDescribeThrown(nil);                                                          \
        }                                                                                                    \
        if (_xct_problem)                                                                                    \
            _XCTRecordFailure(__FILE__, __LINE__, _xct_threw, claim, _xct_problem, @"" __VA_ARGS__);         \
    } while (0)

#define _XCT_HOLDS(condition) if (!(condition)) _xct_problem = @""

#define _XCT_IS_NIL(expression)                                                                              \
    id _xct_a = (expression);                                                                                \
    if (_xct_a) _xct_problem = [NSString stringWithFormat:@"\"%@\"", _xct_a]

#define _XCT_EQUAL_OBJECTS (_xct_a == _xct_b || [_xct_a isEqual:_xct_b])
#define _XCT_OBJECTS(a, b, condition, otherwise)                                                             \
    id _xct_a = (a);                                                                                         \
    id _xct_b = (b);                                                                                         \
    if (!(condition)) _xct_problem = _XCTDescribeRelation(_xct_a, otherwise, _xct_b, nil)

// Either form takes bit-fields, turns arrays into pointers, and drops qualifiers such as __weak.
#ifdef __cplusplus
#define _XCT_LET(name, expression) __auto_type name = (expression)
#else
#define _XCT_LET(name, expression) __typeof__((void)0, (expression)) name = (expression)
#endif
#define _XCT_SHOW(name) _XCTDescribeValue((const void *)&name, @encode(__typeof__(name)))
#define _XCT_VALUES(a, b, condition, otherwise, accuracy)                                                    \
    _XCT_LET(_xct_a, a);                                                                                     \
    _XCT_LET(_xct_b, b);                                                                                     \
    if (!(condition))                                                                                        \
        _xct_problem = _XCTDescribeRelation(_XCT_SHOW(_xct_a), otherwise, _XCT_SHOW(_xct_b), accuracy)
#define _XCT_COMPARE(a, operator_, b, otherwise) _XCT_VALUES(a, b, _xct_a operator_ _xct_b, otherwise, nil)

// Right for unsigned types and for infinities too.
#define _XCT_CLOSE (_xct_a == _xct_b || (_xct_a > _xct_b ? _xct_a - _xct_b : _xct_b - _xct_a) <= _xct_accuracy)
#define _XCT_WITHIN(a, b, accuracy, condition, otherwise)                                                    \
    _XCT_LET(_xct_accuracy, accuracy);                                                                       \
    _XCT_VALUES(a, b, condition, otherwise, _XCT_SHOW(_xct_accuracy))

// Evaluates an expression that must throw a matching exception, or must not.
#define _XCT_THROWS(must, expression, cls, name)                                                             \
    @try {                                                                                                   \
        (void)(expression);                                                                                  \
        _XCT_HOLDS(!must);                                                                                   \
    } @catch (id _xct_caught) {                                                                              \
        if (_XCTThrownMatches(_xct_caught, cls, name) != must)                                               \
            _xct_problem = _XCTDescribeThrown(_xct_caught);                                                  \
    } @catch (...) {                                                                                         \
        if (_XCTThrownMatches(nil, cls, name) != must) _xct_problem = _XCTDescribeThrown(nil);               \
    }

// clang-format on
