// What the Objective-C and Objective-C++ halves of the test ask of each other.
#pragma once

#include "check.h"

#include <objc/hooks.h>

__attribute__((objc_root_class))
@interface Failure {
    Class isa;
}
@end

@interface Disaster : Failure
@end

_OBJC_EXTERN id disaster;
_OBJC_EXTERN void throw_from_objc(void), throw_from_objcxx(void), throw_with_cxx_keyword(void),
    throw_cxx_value(void);
_OBJC_EXTERN void test_objcxx_frames(void), check_nothing_is_left(void);
_OBJC_EXTERN void through_objc_finally(void (*thrower)(void)), through_objcxx_finally(void (*thrower)(void));
_OBJC_EXTERN void through_objc_catch_all(void (*thrower)(void)), through_a_box(void (*thrower)(void));
