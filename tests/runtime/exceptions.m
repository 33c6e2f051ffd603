// Throwing and catching objects, the hooks around that, and alt handlers.
// flags: -fno-objc-arc
#include "check.h"
#include "counted.h"

#include <objc/objc-exception.h>
#include <objc/objc-sync.h>
#include <pthread.h>

@interface Failure : Counted
@end
@implementation Failure
@end

@interface Unrelated : NSObject
@end
@implementation Unrelated
@end

static char events[32];

static void note(char event) { events[strlen(events)] = event; }

#define CHECK_EVENTS(expected) (CHECK_STR(events, expected), memset(events, 0, sizeof events))

__attribute__((noinline)) static void fail(void) { @throw [[Failure new] autorelease]; }

static void the_first_matching_clause_catches(void) {
    @try {
        @try {
            fail();
        } @catch (Unrelated *e) {
            note('u');
        } @finally {
            note('f');
        }
    } @catch (Counted *e) {
        CHECK([e isMemberOfClass:[Failure class]]);
        note('c');
    } @catch (id e) {
        note('i');
    }
    CHECK_EVENTS("fc");
}

static void nil_is_caught_only_as_id(void) {
    @try {
        @throw(id) nil;
    } @catch (NSObject *e) {
        note('o');
    } @catch (id e) {
        note(e ? 'i' : 'n');
    }
    CHECK_EVENTS("n");
}

static void the_object_lives_until_its_last_handler_ends(void) {
    int before = live_objects();
    @try {
        id object = [Failure new];
        @try {
            @throw object;
        } @catch (Failure *e) {
            @throw;
        } @finally {
            [object release];
        }
    } @catch (id e) {
        CHECK_EQ(live_objects(), before + 1);
    }
    CHECK_EQ(live_objects(), before);
}

static void unwinding_leaves_synchronized(void) {
    id lock = [[NSObject new] autorelease];
    @try {
        @synchronized(lock) {
            fail();
        }
    } @catch (...) {
        CHECK_EQ(objc_sync_exit(lock), OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
    }
}

static void *exit_inside_try(void *unused) {
    @try {
        pthread_exit(NULL);
    } @catch (id e) {
        note('i');
    } @finally {
        note('f');
    }
    return NULL;
}

static void thread_exit_runs_finally(void) {
    pthread_t thread;
    pthread_create(&thread, NULL, exit_inside_try, NULL);
    pthread_join(thread, NULL);
    CHECK_EVENTS("f");
}

static id replace(id exception) { return [[Unrelated new] autorelease]; }

static int match_failures_only(Class wanted, id exception) { return wanted == [Failure class]; }

static void hooks_choose_the_object_and_the_clause(void) {
    objc_exception_preprocessor preprocessor = objc_setExceptionPreprocessor(replace);
    objc_exception_matcher matcher = objc_setExceptionMatcher(match_failures_only);
    CHECK(matcher([NSObject class], [[Failure new] autorelease]));
    @try {
        fail();
    } @catch (Unrelated *e) {
        note('u');
    } @catch (Failure *e) {
        note([e isMemberOfClass:[Unrelated class]] ? 'r' : 'f');
    }
    CHECK_EVENTS("r");
    CHECK_EQ(objc_setExceptionPreprocessor(preprocessor), replace);
    CHECK_EQ(objc_setExceptionMatcher(matcher), match_failures_only);
}

static void report(id exception) { fprintf(stderr, "last words of a %s\n", object_getClassName(exception)); }

static void an_uncaught_object_is_reported(void) {
    CHECK_DIES("uncaught exception <Failure: 0x", objc_setUncaughtExceptionHandler(NULL), fail());
    CHECK_DIES("last words of a Failure", objc_setUncaughtExceptionHandler(report), fail());
}

static void note_context(id unused, void *context) { note(*(const char *)context); }

static void alt_handlers_run_in_order_and_once(void) {
    uintptr_t removed; // declared inside, it would give the rest of the @try a landing pad of its own
    @try {
        objc_addExceptionHandler(note_context, "1");
        removed = objc_addExceptionHandler(note_context, "2");
        objc_addExceptionHandler(note_context, "3");
        objc_removeExceptionHandler(removed);
        fail();
    } @catch (id e) {
        note('c');
    }
    CHECK_EVENTS("13c");
}

static void alt_handlers_ignore_what_is_caught_inside(void) {
    @try {
        uintptr_t token = objc_addExceptionHandler(note_context, "a");
        @try {
            fail();
        } @catch (Failure *e) {
            note('c');
        }
        objc_removeExceptionHandler(token);
        CHECK_DIES("unknown alt handler", objc_removeExceptionHandler(token));
    } @catch (...) {
        note('o');
    }
    CHECK_EVENTS("c");
    CHECK_EQ(objc_addExceptionHandler(note_context, "outside any @try"), 0);
}

int main(void) {
    @autoreleasepool {
        the_first_matching_clause_catches();
        nil_is_caught_only_as_id();
        the_object_lives_until_its_last_handler_ends();
        unwinding_leaves_synchronized();
        hooks_choose_the_object_and_the_clause();
        an_uncaught_object_is_reported();
        alt_handlers_run_in_order_and_once();
        alt_handlers_ignore_what_is_caught_inside();
        thread_exit_runs_finally();
    }
    CHECK_EQ(live_objects(), 0);
}
