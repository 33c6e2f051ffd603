// Exceptions on GCC's ABI. There is no beginning or end of a catch: the frame that handles an exception is
// given the object itself, and the exception's record is freed as that frame is entered. Other frames are
// given the record, to pass on after cleaning up. No clause catches another language's exception.
#include "abi/gnu/personality.h"
#include "base/diagnostics.h"
#include "base/memory.h"
#include "model/isa.h"
#include "abi/uncaught.h"

#include <objc/objc-exception.h>
#include <stdlib.h>

struct thrown {
    struct _Unwind_Exception header;
    id object;
    struct landing handler; // found by the search, which may not be repeated: the matcher is the user's code
};

Class objc_get_class(const char *name);

// `wanted` is Nil for @catch (id).
static int is_kind_of(Class wanted, id object) { return !wanted || class_inherits(class_of(object), wanted); }

static _Atomic(objc_exception_matcher) matcher = is_kind_of;
static _Atomic(objc_uncaught_exception_handler) uncaught_handler;

objc_exception_matcher objc_setExceptionMatcher(objc_exception_matcher function) {
    return atomic_exchange(&matcher, function ? function : is_kind_of);
}

objc_uncaught_exception_handler objc_setUncaughtExceptionHandler(objc_uncaught_exception_handler function) {
    return atomic_exchange(&uncaught_handler, function);
}

static bool catches(const char *class_name, void *object) {
    return ACQUIRE_LOAD(&matcher)(class_name ? objc_get_class(class_name) : Nil, object);
}

EXPORTED _Unwind_Reason_Code __gnu_objc_personality_v0(int version, _Unwind_Action actions, uint64_t language,
                                                       struct _Unwind_Exception *header,
                                                       struct _Unwind_Context *frame) {
    if (version != 1) return _URC_FATAL_PHASE1_ERROR;
    struct thrown *thrown = language == GNU_EXCEPTION_CLASS ? (struct thrown *)header : NULL;
    if (actions & _UA_SEARCH_PHASE) {
        if (!thrown) return _URC_CONTINUE_UNWIND;
        thrown->handler = landing_find(frame, catches, thrown->object);
        return thrown->handler.clause ? _URC_HANDLER_FOUND : _URC_CONTINUE_UNWIND;
    }
    if (!thrown || !(actions & _UA_HANDLER_FRAME))
        return landing_enter(frame, landing_find(frame, NULL, NULL), header);

    _Unwind_Reason_Code result = landing_enter(frame, thrown->handler, thrown->object);
    free(thrown);
    return result;
}

static void free_thrown(_Unwind_Reason_Code reason, struct _Unwind_Exception *header) { free(header); }

static SLOW_PATH struct thrown *new_thrown(id object) {
    struct thrown *thrown = memory_allocate(sizeof *thrown);
    thrown->header.exception_class = GNU_EXCEPTION_CLASS;
    thrown->header.exception_cleanup = free_thrown;
    thrown->object = object;
    return thrown;
}

static SLOW_PATH _Noreturn void give_up(struct thrown *thrown) {
    id object = thrown->object;
    free(thrown);
    objc_uncaught_exception_handler handler = ACQUIRE_LOAD(&uncaught_handler);
    if (handler) handler(object);
    fatal(UNCAUGHT_EXCEPTION, object_getClassName(object), (void *)object);
}

// The unwinder steps through this frame twice, so it is kept as small as can be.
void objc_exception_throw(id object) {
    struct thrown *thrown = new_thrown(object);
    _Unwind_RaiseException(&thrown->header);
    give_up(thrown);
}
