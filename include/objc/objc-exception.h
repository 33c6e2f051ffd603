// What @throw and @catch compile to, and the hooks around them. Exceptions mix freely with those of C++.
#ifndef __OBJC_EXCEPTION_H_
#define __OBJC_EXCEPTION_H_

#include <objc/objc.h>
#include <stdint.h>

/// Sees each object before it is thrown, and returns the one to throw.
typedef id (*objc_exception_preprocessor)(id exception);
/// Returns nonzero if a @catch of this class should take the exception.
typedef int (*objc_exception_matcher)(Class catchType, id exception);
/// Sees an exception that nothing caught, before the program ends.
typedef void (*objc_uncaught_exception_handler)(id exception);
/// Told that an exception is unwinding the frame that added it.
typedef void (*objc_exception_handler)(id unused, void *context);

/// @throw. The object is retained until its last handler ends.
OBJC_EXPORT OBJC_COLD OBJC_NORETURN void objc_exception_throw(id exception);
/// Throws again the exception that is being handled.
OBJC_EXPORT OBJC_COLD OBJC_NORETURN void objc_exception_rethrow(void);
/// Begins a handler, and returns the object thrown.
OBJC_EXPORT id objc_begin_catch(void *unwindException);
/// Ends the innermost handler.
OBJC_EXPORT void objc_end_catch(void);
/// Ends the program through the C++ terminate handler.
OBJC_EXPORT OBJC_COLD OBJC_NORETURN void objc_terminate(void);

/// Installs a preprocessor, and returns the previous one.
OBJC_EXPORT objc_exception_preprocessor objc_setExceptionPreprocessor(objc_exception_preprocessor function);
/// Installs a matcher, and returns the previous one.
OBJC_EXPORT objc_exception_matcher objc_setExceptionMatcher(objc_exception_matcher function);
/// Installs a handler for uncaught exceptions, and returns the previous one.
OBJC_EXPORT objc_uncaught_exception_handler
objc_setUncaughtExceptionHandler(objc_uncaught_exception_handler function);

/// Has `function` called if an exception reaches the nearest enclosing @catch. Returns a token to remove it.
OBJC_EXPORT uintptr_t objc_addExceptionHandler(objc_exception_handler function, void *context);
/// Removes a handler that this thread added.
OBJC_EXPORT void objc_removeExceptionHandler(uintptr_t token);

#endif
