// Objects, C++ exceptions and boxes pass through the frames and handlers of both languages.
// flags: -fno-objc-arc
// flavours: gnustep
#include "shared.h"

#include <objc/objc-exception.h>
#include <unwind.h>

@implementation Failure
@end
@implementation Disaster
@end

@interface Box : Failure {
    struct _Unwind_Exception *exception;
}
@end
@implementation Box
+ (id)exceptionWithForeignException:(struct _Unwind_Exception *)exception {
    Box *box = class_createInstance(self, 0);
    box->exception = exception;
    return box;
}
- (void)rethrow {
    struct _Unwind_Exception *held = exception;
    object_dispose(self);
    _Unwind_Resume_or_Rethrow(held);
}
- (void)discard {
    _Unwind_DeleteException(exception);
    object_dispose(self);
}
@end

id disaster;

void throw_from_objc(void) { @throw disaster; }

void through_objc_finally(void (*thrower)(void)) {
    @try {
        thrower();
    } @finally {
        printf("finally ");
    }
}

void through_objc_catch_all(void (*thrower)(void)) {
    @try {
        thrower();
    } @catch (...) {
        printf("all ");
        @throw;
    }
}

static const char *clause_that_takes(void (*thrower)(void)) {
    @try {
        through_objcxx_finally(thrower);
    } @catch (Box *box) {
        [box discard];
        return "box";
    } @catch (Failure *failure) {
        CHECK_EQ(failure, disaster);
        return "class";
    } @catch (id object) {
        return "id";
    } @catch (...) {
        return "other";
    }
    return "nothing";
}

void through_a_box(void (*thrower)(void)) {
    @try {
        thrower();
    } @catch (Box *box) {
        printf("%s ", clause_that_takes(throw_from_objc));
        @throw box;
    }
}

static void throw_nil(void) { @throw nil; }

static Class box_class(int64_t language) { return objc_getClass("Box"); }

static void report(id exception) { fprintf(stderr, "last words of a %s\n", object_getClassName(exception)); }

int main(void) {
    disaster = class_createInstance(objc_getClass("Disaster"), 0);
    void (*throwers[])(void) = {throw_from_objc, throw_from_objcxx, throw_with_cxx_keyword, throw_nil,
                                throw_cxx_value};
    for (size_t i = 0; i < sizeof throwers / sizeof *throwers; i++) puts(clause_that_takes(throwers[i]));
    _objc_class_for_boxing_foreign_exception = box_class;
    puts(clause_that_takes(throw_cxx_value));
    test_objcxx_frames();
    check_nothing_is_left();

    CHECK_DIES("uncaught exception <Disaster: 0x", throw_from_objc());
    CHECK_DIES("last words of a Disaster", objc_setUncaughtExceptionHandler(report), throw_from_objcxx());
    CHECK_DIES("terminate called", throw_cxx_value());
}
