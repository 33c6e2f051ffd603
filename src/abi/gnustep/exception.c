// Exceptions. An object is thrown as a C++ exception whose type is `id`, so that the two languages mix freely
// and the C++ runtime keeps the stack of caught exceptions. As on libobjc2, throwing does not retain it.
//
// In Objective-C a clause names its class with a string, and this file's personality matches it. In
// Objective-C++ the clause has a std::type_info, and the C++ personality asks that.
//
// Another language's exception is caught by a clause for the class that the boxing hook names. The box then
// owns it, and the C++ runtime never hears of that catch.
#include "abi/gnu/personality.h"
#include "abi/gnustep/flavour.h"
#include "base/cxx_abi.h"
#include "base/memory.h"
#include "model/isa.h"
#include "base/diagnostics.h"
#include "abi/uncaught.h"

#include <limits.h>
#include <objc/objc-exception.h>
#include <stdlib.h>
#include <string.h>

EXPORTED void (*_objc_unexpected_exception)(id exception);
EXPORTED Class (*_objc_class_for_boxing_foreign_exception)(int64_t language);

static terminate_handler next_terminate_handler;
static SEL rethrow_selector, box_selector;

objc_uncaught_exception_handler objc_setUncaughtExceptionHandler(objc_uncaught_exception_handler handler) {
    return __atomic_exchange_n(&_objc_unexpected_exception, handler, __ATOMIC_SEQ_CST);
}

// The types of objects.

extern EXPORTED const struct type_table
    object_types __asm__("_ZTVN7gnustep7libobjc22__objc_class_type_infoE");
EXPORTED const struct type_info __objc_id_type_info = {object_types.before, "@id"};

static bool is_object_type(const struct type_info *type) {
    return type && type->methods == object_types.before;
}

static bool clause_takes(const char *class_name, Class thrown) {
    if (strcmp(class_name, "@id") == 0) return true;
    return thrown && class_inherits(thrown, objc_getClass(class_name));
}

static bool cxx_clause_catches(const struct type_info *clause, const struct type_info *type, void **caught) {
    if (!is_object_type(type)) return false;
    id object = *(id *)*caught;
    if (!clause_takes(clause->name, class_of(object))) return false;
    *caught = object;
    return true;
}

const struct type_table object_types = TYPE_TABLE(&__objc_id_type_info, cxx_clause_catches);

// What is in flight.

// Both C++ runtimes end their eight-letter mark with "C++" and a byte, which is 1 from
// std::rethrow_exception.
static struct cxx_exception *as_cxx(struct _Unwind_Exception *header) {
    bool is_cxx = (uint32_t)header->exception_class >> 8 == ('C' << 16 | '+' << 8 | '+');
    return is_cxx ? (struct cxx_exception *)(header + 1) - 1 : NULL;
}

// NULL unless the exception is an object.
static id *thrown_object(struct _Unwind_Exception *header) {
    struct cxx_exception *exception = as_cxx(header);
    if (exception && header->exception_class == LIBSTDCXX_DEPENDENT_EXCEPTION)
        exception = (struct cxx_exception *)exception->type_or_primary - 1;
    return exception && is_object_type(exception->type_or_primary) ? (id *)(exception + 1) : NULL;
}

enum { BOXED = INT_MIN }; // in cxx_exception.clause

// A @finally in Objective-C++, and a box, hand their exception straight back to the unwinder. This makes the
// entries that __cxa_rethrow would have made; without them, the end of the handler would destroy it.
static void notice_rethrow(_Unwind_Action actions, struct _Unwind_Exception *header) {
    struct cxx_exception *exception = as_cxx(header);
    if (!(actions & _UA_SEARCH_PHASE) || !exception) return;
    if (exception->handler_count <= 0 && exception->clause != BOXED) return;
    exception->handler_count = -exception->handler_count;
    exception->clause = 0;
    __cxa_get_globals()->uncaught_count++;
}

// Throwing. These end in a jump, under names that do not say that they never return, and so leave no frame
// for the unwinder to step through twice.

EXPORTED void throw_object(id object) __asm__("objc_exception_throw");
EXPORTED void rethrow(struct _Unwind_Exception *header) __asm__("objc_exception_rethrow");

static SLOW_PATH id *prepare_throw(id object) {
    // A bare @throw in @catch (...) passes what that clause was given, which may be no object at all.
    struct cxx_exception *caught = __cxa_get_globals()->innermost_caught;
    if (caught && (void *)object == caught + 1) __cxa_rethrow();
    if (class_respondsToSelector(class_of(object), rethrow_selector))
        ((void (*)(id, SEL))objc_msgSend)(object, rethrow_selector);
    id *thrown = __cxa_allocate_exception(sizeof(id));
    *thrown = object;
    return thrown;
}

void throw_object(id object) { __cxa_throw(prepare_throw(object), &__objc_id_type_info, NULL); }

void rethrow(struct _Unwind_Exception *header) { __cxa_rethrow(); }

static void on_terminate(void) {
    struct cxx_exception *exception = __cxa_get_globals()->innermost_caught;
    id *thrown = exception ? thrown_object(&exception->header) : NULL;
    if (thrown && _objc_unexpected_exception)
        _objc_unexpected_exception(*thrown);
    else if (thrown)
        warn(UNCAUGHT_EXCEPTION, object_getClassName(*thrown), (void *)*thrown);
    else if (next_terminate_handler)
        next_terminate_handler();
    abort();
}

void exceptions_start(void) {
    rethrow_selector = sel_registerName("rethrow");
    box_selector = sel_registerName("exceptionWithForeignException:");
    next_terminate_handler = std_set_terminate(on_terminate);
}

// Catching.

static Class box_class_for(struct _Unwind_Exception *header) {
    Class (*hook)(int64_t) = _objc_class_for_boxing_foreign_exception;
    return hook ? hook((int64_t)header->exception_class) : Nil;
}

struct search {
    struct _Unwind_Exception *header;
    bool needs_box;
};

static bool objc_clause_catches(const char *class_name, void *context) {
    struct search *search = context;
    if (!class_name) return true;
    id *thrown = thrown_object(search->header);
    if (thrown) return clause_takes(class_name, class_of(*thrown));
    Class box_class = box_class_for(search->header);
    return search->needs_box = box_class && strcmp(class_name, class_getName(box_class)) == 0;
}

// A landing that is to box the exception is given its header's address plus one.
EXPORTED _Unwind_Reason_Code __gnustep_objc_personality_v0(int version, _Unwind_Action actions,
                                                           uint64_t language,
                                                           struct _Unwind_Exception *header,
                                                           struct _Unwind_Context *frame) {
    if (version != 1) return _URC_FATAL_PHASE1_ERROR;
    notice_rethrow(actions, header);
    struct search search = {header, false};
    bool may_catch = actions & (_UA_SEARCH_PHASE | _UA_HANDLER_FRAME);
    struct landing landing = landing_find(frame, may_catch ? objc_clause_catches : NULL, &search);
    if (actions & _UA_SEARCH_PHASE) return landing.clause ? _URC_HANDLER_FOUND : _URC_CONTINUE_UNWIND;
    return landing_enter(frame, landing, (char *)header + search.needs_box);
}

EXPORTED _Unwind_Reason_Code __gnustep_objcxx_personality_v0(int version, _Unwind_Action actions,
                                                             uint64_t language,
                                                             struct _Unwind_Exception *header,
                                                             struct _Unwind_Context *frame) {
    notice_rethrow(actions, header);
    return __gxx_personality_v0(version, actions, language, header, frame);
}

// The state of the C++ runtime when a boxing catch began. It is the same again when that catch ends.
struct boxed_catch {
    struct boxed_catch *outer;
    struct cxx_exception *caught;
    int handler_count;
};

static _Atomic bool any_was_boxed;

static struct boxed_catch current_catch(void) {
    struct cxx_exception *caught = __cxa_get_globals()->innermost_caught;
    int count = caught && as_cxx(&caught->header) ? abs(caught->handler_count) : 0;
    return (struct boxed_catch){thread_state()->boxed_catch, caught, count};
}

static SLOW_PATH id begin_boxed_catch(struct _Unwind_Exception *header) {
    RELAXED_STORE(&any_was_boxed, true);
    struct boxed_catch *record = memory_allocate(sizeof *record);
    *record = current_catch();
    thread_state()->boxed_catch = record;
    if (as_cxx(header)) {
        as_cxx(header)->clause = BOXED;
        __cxa_get_globals()->uncaught_count--;
    }
    return ((id(*)(Class, SEL, void *))objc_msgSend)(box_class_for(header), box_selector, header);
}

static SLOW_PATH bool end_boxed_catch(void) {
    struct boxed_catch now = current_catch(), *record = now.outer;
    if (!record || record->caught != now.caught || record->handler_count != now.handler_count) return false;
    thread_state()->boxed_catch = record->outer;
    free(record);
    return true;
}

id objc_begin_catch(void *landed) {
    if (unlikely((uintptr_t)landed & 1)) return begin_boxed_catch((void *)((char *)landed - 1));
    struct _Unwind_Exception *header = landed;
    __cxa_begin_catch(header);
    id *thrown = thrown_object(header);
    return thrown ? *thrown : (id)(header + 1);
}

void objc_end_catch(void) {
    if (likely(!RELAXED_LOAD(&any_was_boxed)) || !end_boxed_catch()) __cxa_end_catch();
}
