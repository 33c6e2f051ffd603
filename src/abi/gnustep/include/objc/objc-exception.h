/* Throwing objects. */
#ifndef SELKIE_OBJC_OBJC_EXCEPTION_H
#define SELKIE_OBJC_OBJC_EXCEPTION_H

#include <objc/runtime.h>

typedef void (*objc_uncaught_exception_handler)(id exception);

/** What @throw calls. The object is not retained. */
_OBJC_EXTERN void objc_exception_throw(id exception);

/** Sets _objc_unexpected_exception of <objc/hooks.h>, and returns its old value. */
_OBJC_EXTERN objc_uncaught_exception_handler
objc_setUncaughtExceptionHandler(objc_uncaught_exception_handler handler);

#endif
