/* Throwing, and the choice of what catches. Compile with -fobjc-exceptions. */
#ifndef SELKIE_OBJC_EXCEPTION_H
#define SELKIE_OBJC_EXCEPTION_H

#include "objc-decls.h"
#include "objc.h"

/** What @throw calls. It does not return. */
objc_EXPORT void objc_exception_throw(id exception);

/** Says whether a @catch takes an exception. The class is Nil for @catch (id). */
typedef int (*objc_exception_matcher)(Class catch_class, id exception);
/** Returns the previous matcher. */
objc_EXPORT objc_exception_matcher objc_setExceptionMatcher(objc_exception_matcher matcher);

/** Runs when nothing catches an exception, before any unwinding. The program ends if it returns. */
typedef void (*objc_uncaught_exception_handler)(id exception);
/** Returns the previous handler, or NULL. */
objc_EXPORT objc_uncaught_exception_handler
objc_setUncaughtExceptionHandler(objc_uncaught_exception_handler handler);

#endif
