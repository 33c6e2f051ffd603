// The Objective-C++ half.
// flavours: gnustep
#include "shared.h"

#include <exception>
#include <memory>

using Value = std::shared_ptr<int>;
static const Value value = std::make_shared<int>(42);

void throw_from_objcxx(void) { @throw disaster; }

// NOLINTNEXTLINE(misc-throw-by-value-catch-by-reference)
void throw_with_cxx_keyword(void) { throw(Failure *) disaster; }

void throw_cxx_value(void) { throw Value(value); }

void through_objcxx_finally(void (*thrower)(void)) {
    @try {
        thrower();
    } @finally {
        printf("finally++ ");
    }
}

static void through_exception_ptr(void (*thrower)(void)) {
    std::exception_ptr saved;
    try {
        thrower();
    } catch (...) {
        saved = std::current_exception();
    }
    std::rethrow_exception(saved);
}

static const char *clause_that_takes(void (*passage)(void (*)(void)), void (*thrower)(void)) {
    try {
        passage(thrower);
    } catch (Disaster *object) {
        CHECK_EQ(object, disaster);
        return "Disaster";
    } catch (id object) {
        return "id";
    } catch (const Value &caught) {
        CHECK_EQ(*caught, 42);
        return "value";
    }
    return "nothing";
}

void test_objcxx_frames(void) {
    decltype(&through_a_box) passages[] = {through_objc_finally, through_objcxx_finally,
                                           through_objc_catch_all, through_a_box, through_exception_ptr};
    for (auto passage : passages) {
        printf("%s, ", clause_that_takes(passage, throw_with_cxx_keyword));
        puts(clause_that_takes(passage, throw_cxx_value));
    }
    puts(clause_that_takes(through_objc_finally, [] { through_exception_ptr(throw_from_objc); }));
}

void check_nothing_is_left(void) {
    CHECK(!std::current_exception() && !std::uncaught_exception());
    CHECK_EQ(value.use_count(), 1);
}
