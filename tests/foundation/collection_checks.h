// Checks and sample members that the tests of collections and values share.
#pragma once

#import <Foundation/Foundation.h>

#include "check.h"
#include "counted.h"

#define CHECK_EQUAL(actual, ...) CHECK([(id)(actual) isEqual:(__VA_ARGS__)])
#define CHECK_DESCRIPTION(object, text) CHECK_STR([[(id)(object) description] UTF8String], text)

// The statement must raise `expected_name`, with `text` in the reason.
#define CHECK_REFUSES(expected_name, text, ...)                                                              \
    do {                                                                                                     \
        NSException *raised = nil;                                                                           \
        @try {                                                                                               \
            __VA_ARGS__;                                                                                     \
        } @catch (NSException * exception) {                                                                 \
            raised = exception;                                                                              \
        }                                                                                                    \
        CHECK_STR(raised.name.UTF8String, (expected_name).UTF8String);                                       \
        if (!strstr(raised.reason.UTF8String, text)) CHECK_STR(raised.reason.UTF8String, text);              \
    } while (0)

// Runs a test function, which must leave no Counted object alive.
#define RUN(test)                                                                                            \
    do {                                                                                                     \
        @autoreleasepool {                                                                                   \
            test();                                                                                          \
        }                                                                                                    \
        CHECK_EQ(live_objects(), 0);                                                                         \
    } while (0)

// A nil that the compiler cannot warn about.
static id nothing;

static inline NSUInteger random_below(NSUInteger limit) { return check_random() % limit; }

static inline NSRange random_range(NSUInteger count) {
    NSUInteger location = random_below(count + 1);
    return NSMakeRange(location, random_below(MIN(count - location, 8UL) + 1));
}

static inline NSIndexSet *random_indexes(NSUInteger count) {
    NSMutableIndexSet *indexes = [NSMutableIndexSet indexSet];
    for (NSUInteger i = random_below(5); i > 0 && count > 0; i--) [indexes addIndex:random_below(count)];
    return indexes;
}

// While positive, counts down at each -hash, -isEqual: or -compare: of a Token, and raises at zero.
static int token_fuse;

// A counted object that is equal by value, and whose hashes collide.
@interface Token : Counted <NSCopying>
@property int value;
@property (copy) void (^farewell)(void);
- (NSComparisonResult)compare:(Token *)other;
@end

static inline Token *token(NSUInteger value) {
    Token *result = [Token new];
    result.value = (int)value;
    return result;
}

static inline void burn_fuse(void) {
    if (token_fuse > 0 && --token_fuse == 0) [NSException raise:NSGenericException format:@"blown"];
}

@implementation Token
- (NSUInteger)hash {
    burn_fuse();
    return (NSUInteger)_value / 3;
}
- (BOOL)isEqual:(id)other {
    burn_fuse();
    return [other isKindOfClass:[Token class]] && ((Token *)other)->_value == _value;
}
- (NSComparisonResult)compare:(Token *)other {
    burn_fuse();
    return [@(_value) compare:@(other->_value)];
}
- (id)copyWithZone:(NSZone *)zone {
    return token((NSUInteger)_value);
}
- (void)dealloc {
    if (_farewell) _farewell();
}
@end

@interface NSObject (StrongReferences)
- (void)_selkie_visitStrongReferences:(void (*)(id object, void *context))visit context:(void *)context;
@end

static inline void count_reference(id object, void *count) { *(int *)count += object != nil; }

static inline int strong_references(id collection) {
    int count = 0;
    [collection _selkie_visitStrongReferences:count_reference context:&count];
    return count;
}
