// Objective-C exceptions, thrown and caught as C++ ones so that the two languages mix freely.
//
// What is thrown is a record of the object and its own std::type_info. That type, like those that the
// compiler emits for @catch clauses, has objc_ehtype_vtable, through which the C++ runtime asks whether a
// clause matches. The record owns a reference to the object until the last handler ends.
#include "abi/apple/exception.h"

#include "base/compiler.h"
#include "base/cxx_abi.h"
#include "base/switches.h"
#include "base/diagnostics.h"
#include "abi/uncaught.h"

#include <objc/objc-internal.h>
#include <objc/objc-exception.h>
#include <objc/runtime.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

struct exception_type {
    struct type_info info;
    Class cls; // Nil for `id`, and for a weakly imported class that is absent
};

struct thrown {
    struct exception_type type;
    id object;
};

static id leave_unchanged(id exception) { return exception; }

static int is_kind_of(Class wanted, id exception) {
    Class cls = object_getClass(exception);
    while (cls && cls != wanted) cls = class_getSuperclass(cls);
    return cls != Nil;
}

static void do_nothing(id exception) {}

static _Atomic(objc_exception_preprocessor) preprocessor = leave_unchanged;
static _Atomic(objc_exception_matcher) matcher = is_kind_of;
static _Atomic(objc_uncaught_exception_handler) uncaught_handler = do_nothing;
static terminate_handler next_terminate_handler;

objc_exception_preprocessor objc_setExceptionPreprocessor(objc_exception_preprocessor function) {
    return atomic_exchange(&preprocessor, function ? function : leave_unchanged);
}

objc_exception_matcher objc_setExceptionMatcher(objc_exception_matcher function) {
    return atomic_exchange(&matcher, function ? function : is_kind_of);
}

objc_uncaught_exception_handler objc_setUncaughtExceptionHandler(objc_uncaught_exception_handler function) {
    return atomic_exchange(&uncaught_handler, function ? function : do_nothing);
}

OBJC_EXPORT const struct type_table objc_ehtype_vtable;
OBJC_EXPORT const struct exception_type OBJC_EHTYPE_id;

// NULL for the type of a C++ exception.
static const struct thrown *thrown_with(const struct type_info *type) {
    return type && type->methods == objc_ehtype_vtable.before ? (const struct thrown *)type : NULL;
}

static bool catches(const struct type_info *clause_info, const struct type_info *type, void **caught) {
    const struct exception_type *clause = (const struct exception_type *)clause_info;
    const struct thrown *thrown = thrown_with(type);
    if (!thrown) return false;
    *caught = thrown->object;
    return clause == &OBJC_EHTYPE_id || (clause->cls && ACQUIRE_LOAD(&matcher)(clause->cls, thrown->object));
}

const struct type_table objc_ehtype_vtable = TYPE_TABLE(&OBJC_EHTYPE_id.info, catches);
const struct exception_type OBJC_EHTYPE_id = {{objc_ehtype_vtable.before, "id"}, Nil};

static void release_thrown(void *thrown) { objc_release(((struct thrown *)thrown)->object); }

// These two do not return either. Under names that hide this, they end in a jump and leave no frame, which
// the unwinder would have to step through twice.
OBJC_EXPORT void throw_object(id exception) __asm__("objc_exception_throw");
OBJC_EXPORT void rethrow(void) __asm__("objc_exception_rethrow");

void throw_object(id exception) {
    // Unwinding may pop the pool that holds the object.
    id object = ACQUIRE_LOAD(&preprocessor)(exception);
    objc_retain(object);
    struct thrown *thrown = __cxa_allocate_exception(sizeof *thrown);
    Class cls = object_getClass(object);
    *thrown = (struct thrown){{{objc_ehtype_vtable.before, class_getName(cls)}, cls}, object};
    LOG_IF(OBJC_PRINT_EXCEPTIONS, "EXCEPTIONS: throwing object %p, a %s", (void *)object,
           thrown->type.info.name);
    if (switch_is_on(OBJC_PRINT_EXCEPTION_THROW)) {
        warn("EXCEPTIONS: a %s is thrown from:", thrown->type.info.name);
        warn_backtrace();
    }
    __cxa_throw(thrown, &thrown->type.info, release_thrown);
}

void rethrow(void) {
    LOG_IF(OBJC_PRINT_EXCEPTIONS, "EXCEPTIONS: rethrowing current exception");
    __cxa_rethrow();
}

id objc_begin_catch(void *exception) {
    LOG_IF(OBJC_PRINT_EXCEPTIONS, "EXCEPTIONS: handling exception at %p", __builtin_return_address(0));
    return __cxa_begin_catch(exception);
}

void objc_end_catch(void) { __cxa_end_catch(); }

void objc_terminate(void) { std_terminate(); }

_Unwind_Reason_Code __objc_personality_v0(int version, _Unwind_Action actions, uint64_t language,
                                          struct _Unwind_Exception *exception,
                                          struct _Unwind_Context *frame) {
    if (actions & _UA_CLEANUP_PHASE) alt_handlers_run(frame);
    return __gxx_personality_v0(version, actions, language, exception, frame);
}

static void on_terminate(void) {
    const struct thrown *thrown = thrown_with(__cxa_current_exception_type());
    if (thrown) {
        objc_uncaught_exception_handler handler = ACQUIRE_LOAD(&uncaught_handler);
        if (handler == do_nothing) warn(UNCAUGHT_EXCEPTION, thrown->type.info.name, (void *)thrown->object);
        handler(thrown->object);
    }
    if (next_terminate_handler) next_terminate_handler();
    abort();
}

void exceptions_start(void) { next_terminate_handler = std_set_terminate(on_terminate); }
