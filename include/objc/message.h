// The functions that send messages.
//
// Each passes its arguments on to the method untouched, so cast it to the method's real type before calling:
//     ((int (*)(id, SEL, int))objc_msgSend)(object, @selector(add:), 1);
// On x86-64, a result that is returned in memory (most structs over 16 bytes) needs the _stret form.
#ifndef _OBJC_MESSAGE_H
#define _OBJC_MESSAGE_H

#include <objc/objc.h>
#include <objc/runtime.h>

/// The receiver of a message to super, and the class at which the search starts.
#ifndef OBJC_SUPER
#define OBJC_SUPER
struct objc_super {
    __unsafe_unretained id receiver;
    __unsafe_unretained Class super_class;
};
#endif

// Without a prototype that could be called, a missing cast is an error and not a wrong calling convention.
#if OBJC_OLD_DISPATCH_PROTOTYPES
#define _OBJC_DISPATCH(result, name, first, second) OBJC_EXPORT result name(first, second, ...)
#else
#define _OBJC_DISPATCH(result, name, first, second) OBJC_EXPORT void name(void)
#endif

#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wincompatible-library-redeclaration"
#endif

/// Sends a message. With a nil receiver it returns zero.
_OBJC_DISPATCH(id, objc_msgSend, id self, SEL sel);
/// Sends a message, starting the search at `super->super_class`.
_OBJC_DISPATCH(id, objc_msgSendSuper, struct objc_super *super, SEL sel);
/// Runs a method on the receiver, with the method's name as `_cmd`.
_OBJC_DISPATCH(id, method_invoke, id receiver, Method method);
/// As a method's code: forwards the message as though there were no method.
_OBJC_DISPATCH(id, _objc_msgForward, id receiver, SEL sel);

/// objc_msgSend for a result in memory, which a nil receiver leaves untouched.
_OBJC_DISPATCH(void, objc_msgSend_stret, id self, SEL sel) OBJC_ARM64_UNAVAILABLE;
/// objc_msgSendSuper for a result in memory.
_OBJC_DISPATCH(void, objc_msgSendSuper_stret, struct objc_super *super, SEL sel) OBJC_ARM64_UNAVAILABLE;
/// method_invoke for a result in memory.
_OBJC_DISPATCH(void, method_invoke_stret, id receiver, Method method) OBJC_ARM64_UNAVAILABLE;
/// _objc_msgForward for a result in memory.
_OBJC_DISPATCH(void, _objc_msgForward_stret, id receiver, SEL sel) OBJC_ARM64_UNAVAILABLE;

/// objc_msgSend for a long double result.
_OBJC_DISPATCH(long double, objc_msgSend_fpret, id self, SEL sel) OBJC_ARM64_UNAVAILABLE;
/// objc_msgSend for a complex long double result.
_OBJC_DISPATCH(_Complex long double, objc_msgSend_fp2ret, id self, SEL sel) OBJC_ARM64_UNAVAILABLE;

#ifdef __clang__
#pragma clang diagnostic pop
#endif

#endif
