// Assertions and skips. Each evaluates its arguments once, and may end with a format and its arguments.
// They apply to the running test, from any function or thread.
#pragma once

#import <XCTest/XCTestAssertionsImpl.h>

// clang-format off

#define XCTFail(...) _XCTRecordFailure(__FILE__, __LINE__, NO, NULL, @"", @"" __VA_ARGS__)

#define XCTAssert(a, ...) _XCT_ASSERT("(" #a ") is true", _XCT_HOLDS(a), __VA_ARGS__)
#define XCTAssertTrue(a, ...) _XCT_ASSERT("(" #a ") is true", _XCT_HOLDS(a), __VA_ARGS__)
#define XCTAssertFalse(a, ...) _XCT_ASSERT("(" #a ") is false", _XCT_HOLDS(!(a)), __VA_ARGS__)
#define XCTAssertNil(a, ...) _XCT_ASSERT("(" #a ") == nil", _XCT_IS_NIL(a), __VA_ARGS__)
#define XCTAssertNotNil(a, ...) _XCT_ASSERT("(" #a ") != nil", _XCT_HOLDS((a) != nil), __VA_ARGS__)

#define XCTAssertEqualObjects(a, b, ...)                                                                     \
    _XCT_ASSERT("(" #a ") equal to (" #b ")",                                                                \
                _XCT_OBJECTS(a, b, _XCT_EQUAL_OBJECTS, "is not equal to"), __VA_ARGS__)
#define XCTAssertNotEqualObjects(a, b, ...)                                                                  \
    _XCT_ASSERT("(" #a ") not equal to (" #b ")",                                                            \
                _XCT_OBJECTS(a, b, !_XCT_EQUAL_OBJECTS, "is equal to"), __VA_ARGS__)
#define XCTAssertIdentical(a, b, ...)                                                                        \
    _XCT_ASSERT("(" #a ") identical to (" #b ")",                                                            \
                _XCT_OBJECTS(a, b, _xct_a == _xct_b, "is not identical to"), __VA_ARGS__)
#define XCTAssertNotIdentical(a, b, ...)                                                                     \
    _XCT_ASSERT("(" #a ") not identical to (" #b ")",                                                        \
                _XCT_OBJECTS(a, b, _xct_a != _xct_b, "is identical to"), __VA_ARGS__)

#define XCTAssertEqual(a, b, ...)                                                                            \
    _XCT_ASSERT("(" #a ") equal to (" #b ")",                                                                \
                _XCT_COMPARE(a, ==, b, "is not equal to"), __VA_ARGS__)
#define XCTAssertNotEqual(a, b, ...)                                                                         \
    _XCT_ASSERT("(" #a ") not equal to (" #b ")",                                                            \
                _XCT_COMPARE(a, !=, b, "is equal to"), __VA_ARGS__)
#define XCTAssertGreaterThan(a, b, ...)                                                                      \
    _XCT_ASSERT("(" #a ") greater than (" #b ")",                                                            \
                _XCT_COMPARE(a, >, b, "is not greater than"), __VA_ARGS__)
#define XCTAssertGreaterThanOrEqual(a, b, ...)                                                               \
    _XCT_ASSERT("(" #a ") greater than or equal to (" #b ")",                                                \
                _XCT_COMPARE(a, >=, b, "is less than"), __VA_ARGS__)
#define XCTAssertLessThan(a, b, ...)                                                                         \
    _XCT_ASSERT("(" #a ") less than (" #b ")",                                                               \
                _XCT_COMPARE(a, <, b, "is not less than"), __VA_ARGS__)
#define XCTAssertLessThanOrEqual(a, b, ...)                                                                  \
    _XCT_ASSERT("(" #a ") less than or equal to (" #b ")",                                                   \
                _XCT_COMPARE(a, <=, b, "is greater than"), __VA_ARGS__)
#define XCTAssertEqualWithAccuracy(a, b, accuracy, ...)                                                      \
    _XCT_ASSERT("(" #a ") equal to (" #b ") +/- (" #accuracy ")",                                            \
                _XCT_WITHIN(a, b, accuracy, _XCT_CLOSE, "is not equal to"), __VA_ARGS__)
#define XCTAssertNotEqualWithAccuracy(a, b, accuracy, ...)                                                   \
    _XCT_ASSERT("(" #a ") not equal to (" #b ") +/- (" #accuracy ")",                                        \
                _XCT_WITHIN(a, b, accuracy, !_XCT_CLOSE, "is equal to"), __VA_ARGS__)

#define XCTAssertThrows(a, ...)                                                                              \
    _XCT_ASSERT("(" #a ") throws",                                                                           \
                _XCT_THROWS(YES, a, Nil, nil), __VA_ARGS__)
#define XCTAssertThrowsSpecific(a, cls, ...)                                                                 \
    _XCT_ASSERT("(" #a ") throws <" #cls ">",                                                                \
                _XCT_THROWS(YES, a, [cls class], nil), __VA_ARGS__)
#define XCTAssertThrowsSpecificNamed(a, cls, name, ...)                                                      \
    _XCT_ASSERT("(" #a ") throws <" #cls ", " #name ">",                                                     \
                _XCT_THROWS(YES, a, [cls class], name), __VA_ARGS__)
#define XCTAssertNoThrow(a, ...)                                                                             \
    _XCT_ASSERT("(" #a ") does not throw",                                                                   \
                _XCT_THROWS(NO, a, Nil, nil), __VA_ARGS__)
#define XCTAssertNoThrowSpecific(a, cls, ...)                                                                \
    _XCT_ASSERT("(" #a ") does not throw <" #cls ">",                                                        \
                _XCT_THROWS(NO, a, [cls class], nil), __VA_ARGS__)
#define XCTAssertNoThrowSpecificNamed(a, cls, name, ...)                                                     \
    _XCT_ASSERT("(" #a ") does not throw <" #cls ", " #name ">",                                             \
                _XCT_THROWS(NO, a, [cls class], name), __VA_ARGS__)

#define XCTSkip(...) _XCTSkipTest(__FILE__, __LINE__, NULL, @"" __VA_ARGS__)
#define XCTSkipIf(a, ...)                                                                                    \
    ((a) ? _XCTSkipTest(__FILE__, __LINE__, "(" #a ") is true", @"" __VA_ARGS__) : (void)0)
#define XCTSkipUnless(a, ...)                                                                                \
    ((a) ? (void)0 : _XCTSkipTest(__FILE__, __LINE__, "(" #a ") is false", @"" __VA_ARGS__))

// clang-format on
