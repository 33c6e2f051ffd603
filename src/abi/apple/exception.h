// What exception.c and exception_alt_handlers.c share.
#pragma once

#include <objc/objc-api.h>
#include <unwind.h>

OBJC_EXPORT _Unwind_Reason_Code __objc_personality_v0(int version, _Unwind_Action actions, uint64_t language,
                                                      struct _Unwind_Exception *exception,
                                                      struct _Unwind_Context *frame);

// Puts the uncaught exception handler in front of the C++ terminate handler.
void exceptions_start(void);

// Calls and removes the handlers that objc_addExceptionHandler tied to the call this frame is making.
void alt_handlers_run(struct _Unwind_Context *frame);
