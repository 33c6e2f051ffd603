// Objective-C and C++ exceptions pass through each other's frames and handlers.
// flags: -fno-objc-arc
#include "check.h"
#include "counted.h"

#include <exception>
#include <objc/objc-exception.h>
#include <stdexcept>

static int destroyed;

struct Guard {
    ~Guard() { destroyed++; }
};

__attribute__((noinline)) static void throw_object() {
    Guard guard;
    @throw [[Counted new] autorelease];
}

__attribute__((noinline)) static void throw_error() { throw std::runtime_error("error"); }

static char clause_for(void (*thrower)()) {
    try {
        thrower();
    } catch (void *) {
        return 'v';
    } catch (int) {
        return 'i';
    } catch (const std::exception &error) {
        CHECK_STR(error.what(), "error");
        return 'e';
    } catch (NSObject *object) {
        CHECK([object isMemberOfClass:[Counted class]]);
        return 'o';
    } catch (id) {
        return 'n';
    } catch (...) {
        return '?';
    }
    return '-';
}

static void each_type_finds_its_clause() {
    CHECK_EQ(clause_for(throw_object), 'o');
    CHECK_EQ(destroyed, 1);
    CHECK_EQ(clause_for(throw_error), 'e');
    CHECK_EQ(clause_for([] { throw 1; }), 'i');
    CHECK_EQ(clause_for([] { throw 1.0; }), '?');
    CHECK_EQ(clause_for([] { throw [[Counted new] autorelease]; }), 'o');
    CHECK_EQ(clause_for([] { @throw(id) nil; }), 'n');
}

static void finally_and_catch_all_see_cxx_exceptions() {
    static int finished;
    auto through_finally = [] {
        @try {
            throw_error();
        } @catch (id) {
        } @finally {
            finished++;
        }
    };
    CHECK_EQ(clause_for(through_finally), 'e');
    CHECK_EQ(finished, 1);
    @try {
        throw_error();
    } @catch (...) {
        finished++;
    }
    CHECK_EQ(finished, 2);
    CHECK(!std::current_exception());
}

static void handlers_nest() {
    auto interrupted = [] {
        try {
            throw_error();
        } catch (...) {
            CHECK_EQ(clause_for(throw_object), 'o');
            throw;
        }
    };
    CHECK_EQ(clause_for(interrupted), 'e');
}

static void an_exception_pointer_keeps_the_object() {
    static std::exception_ptr saved;
    @autoreleasepool {
        try {
            throw_object();
        } catch (...) {
            saved = std::current_exception();
        }
    }
    CHECK_EQ(clause_for([] { std::rethrow_exception(saved); }), 'o');
    CHECK_EQ(live_objects(), 1);
    saved = nullptr;
    CHECK_EQ(live_objects(), 0);
}

void add_alt_handler_and_call(void (*thrower)());

static void alt_handlers_pass_over_cxx_frames() {
    CHECK_EQ(clause_for([] { add_alt_handler_and_call(throw_object); }), 'o');
}

static void termination_is_shared() {
    CHECK_DIES("runtime_error", throw_error());
    CHECK_DIES("own handler", std::set_terminate([] { _exit(fputs("own handler", stderr) >= 0); }),
               objc_terminate());
}

int main() {
    an_exception_pointer_keeps_the_object();
    destroyed = 0;
    @autoreleasepool {
        each_type_finds_its_clause();
        finally_and_catch_all_see_cxx_exceptions();
        handlers_nest();
        alt_handlers_pass_over_cxx_frames();
        termination_is_shared();
    }
    CHECK_EQ(live_objects(), 0);
}
