// The results so far. They are also written to a journal as they come, if there is one, so that a process
// that follows a crashed one can read them back. Not thread-safe: the reporter guards it.
#pragma once

#import <Foundation/Foundation.h>

typedef NS_ENUM(char, Event) {
    EVENT_SUITE_BEGAN = '{', // The text is the suite's name.
    EVENT_SUITE_ENDED = '}',
    EVENT_TEST_BEGAN = '(', // The test's name.
    EVENT_TEST_ENDED = ')', // Its duration in seconds.
    EVENT_FAILURE = 'F',    // What was printed for it.
    EVENT_ERROR = 'E',      // The same for an unexpected one: an exception or a crash.
    EVENT_SKIP = 'S',       // The reason.
    EVENT_RESTART = 'R',
};

// The outcome of a test or, if its name is like "+[Suite setUp]", the failure of a suite's own code.
@interface _XCTResult : NSObject
@property (copy) NSString *suite, *name, *skipReason;
@property (readonly) NSMutableArray<NSString *> *failures;
@property NSUInteger errorCount; // How many of the failures were unexpected.
@property NSTimeInterval duration;
@end

@interface _XCTLedger : NSObject
// Reads what the file holds already. A NULL path keeps no journal. Returns nil, with errno set, on failure.
- (instancetype)initWithJournal:(const char *)path;
- (void)record:(Event)event text:(NSString *)text;

@property (readonly) NSMutableArray<_XCTResult *> *results;
@property (readonly) _XCTResult *openResult;
// The names of the suites that have begun and not ended, outermost first.
@property (readonly) NSMutableArray<NSString *> *openSuites;
// What to call the code that is running when no test is.
@property (readonly) NSString *fixtureName;
@end

NSString *name_of_fixture(NSString *suite, const char *method);

// "-[Class method]" gives its two words, and any other name nil and itself.
void split_test_name(NSString *name, NSString **cls, NSString **method);

// Never NULL: what UTF-8 cannot hold is replaced, and so is NUL.
const char *utf8_of(NSString *text);

// Writes the results in JUnit's XML form.
void write_junit(FILE *out, NSArray<_XCTResult *> *results);
