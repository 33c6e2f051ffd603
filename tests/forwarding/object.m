// NSObject's additions, exceptions, assertions, errors, pools and dispatch_once.
// flags: -fno-objc-arc
#include "raises.h"

static int deaths;

@interface Probe : NSObject
@end
@implementation Probe
- (void)dealloc {
    deaths++;
    [super dealloc];
}
- (void)require:(id)value {
    NSParameterAssert(value);
}
- (void)explode {
    [NSException raise:@"Boom" format:@"after %d tries", 3];
}
@end

#define CHECK_TEXT(string, expected) CHECK_STR((string).UTF8String, expected)

static void objects_describe_themselves(void) {
    Probe *probe = [[Probe new] autorelease];
    char expected[40];
    snprintf(expected, sizeof expected, "<Probe: %p>", (void *)probe);
    CHECK_TEXT(probe.description, expected);
    CHECK_TEXT(probe.debugDescription, expected);
    CHECK_TEXT(probe.className, "Probe");
    CHECK_TEXT([Probe description], "Probe");
    [Probe setVersion:3];
    CHECK_EQ([Probe version], 3);
}

static void exceptions_remember_their_first_throw(void) {
    NSException *exception = [NSException exceptionWithName:@"Name" reason:@"why" userInfo:@{@"key" : @1}];
    CHECK(exception.callStackSymbols == nil && [exception.userInfo[@"key"] isEqual:@1]);
    CHECK_TEXT(exception.description, "why");
    CHECK_EXCEPTION(@"Name", "why", @throw exception);
    NSArray *first = exception.callStackReturnAddresses;
    CHECK_EXCEPTION(@"Name", "why", [exception raise]);
    CHECK(first.count > 1 && [first isEqual:exception.callStackReturnAddresses]);
    CHECK_EQ(exception.callStackSymbols.count, first.count);
}

static void note_exception(NSException *exception) {
    fprintf(stderr, "handler saw %s\n", exception.name.UTF8String);
}

static void uncaught_exceptions_are_reported(void) {
    CHECK_DIES("*** Terminating app due to uncaught exception 'Boom', reason: 'after 3 tries'\n*** First "
               "throw call stack:\n(\n\t0 ",
               [[Probe new] explode]);
    CHECK_DIES("-[NSException raise] + ", [[Probe new] explode]);
    CHECK_DIES("uncaught exception of class 'Probe'", @throw [Probe new]);
    CHECK_DIES("handler saw Boom", NSSetUncaughtExceptionHandler(note_exception);[[Probe new] explode]);
}

static void assertions_raise(void) {
    Probe *probe = [[Probe new] autorelease];
    [probe require:probe];
    CHECK_EXCEPTION(NSInternalInconsistencyException, "Invalid parameter not satisfying: value",
                    [probe require:nil]);
    CHECK_EXCEPTION(NSInternalInconsistencyException, "2 is odd",
                    NSCAssert(probe == nil, @"%d is %@", 2, @"odd"));
    CHECK_DIES("*** Assertion failure in -[Probe require:], ", [probe require:nil]);
}

static void errors_read_as_on_apple(void) {
    NSError *bare = [NSError errorWithDomain:@"app" code:7 userInfo:nil];
    CHECK_TEXT(bare.description, "Error Domain=app Code=7 \"(null)\"");
    CHECK_TEXT(bare.localizedDescription, "The operation couldn’t be completed. (app error 7.)");
    CHECK([bare.userInfo isEqual:@{}] && [bare isEqual:[NSError errorWithDomain:@"app" code:7 userInfo:@{}]]);

    NSError *told = [NSError errorWithDomain:@"app"
                                        code:7
                                    userInfo:@{NSLocalizedDescriptionKey : @"No luck"}];
    CHECK_TEXT(told.description,
               "Error Domain=app Code=7 \"No luck\" UserInfo={NSLocalizedDescription=No luck}");
    CHECK(![told isEqual:bare]);

    NSError *posix = [NSError errorWithDomain:NSPOSIXErrorDomain
                                         code:ENOENT
                                     userInfo:@{NSUnderlyingErrorKey : bare}];
    CHECK_TEXT(posix.localizedDescription, "The operation couldn’t be completed. No such file or directory");
    CHECK([posix.underlyingErrors isEqual:@[ bare ]]);
}

static void pools_nest_and_may_be_abandoned(void) {
    deaths = 0;
    NSAutoreleasePool *outer = [NSAutoreleasePool new], *inner = [NSAutoreleasePool new];
    [[Probe new] autorelease];
    [inner release];
    CHECK_EQ(deaths, 1);
    NSAutoreleasePool *abandoned = [NSAutoreleasePool new];
    [abandoned addObject:[Probe new]];
    CHECK_EXCEPTION(NSInvalidArgumentException, "Cannot retain an autorelease pool", [abandoned retain]);
    CHECK_EQ(deaths, 1);
    [outer drain];
    CHECK_EQ(deaths, 2);
}

static void once_is_retried_after_a_throw_and_refuses_recursion(void) {
    static dispatch_once_t token, recursive;
    __block int runs = 0;
    CHECK_EXCEPTION(@"Boom", "", dispatch_once(&token, ^{ [[[Probe new] autorelease] explode]; }));
    for (int i = 0; i < 2; i++) dispatch_once(&token, ^{ runs++; });
    CHECK_EQ(runs, 1);
    CHECK_DIES("called recursively", dispatch_once(&recursive, ^{ dispatch_once(&recursive, ^{}); }));
}

int main(void) {
    @autoreleasepool {
        objects_describe_themselves();
        exceptions_remember_their_first_throw();
        uncaught_exceptions_are_reported();
        assertions_raise();
        errors_read_as_on_apple();
        pools_nest_and_may_be_abandoned();
        once_is_retried_after_a_throw_and_refuses_recursion();
    }
}
