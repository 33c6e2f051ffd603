// objc_addExceptionHandler: a function to call when an exception unwinds to the nearest enclosing @try.
//
// As on Apple's runtime, a @try is known by its frame and its landing pad. The tables say no more, so where
// the compiler gives one @try several pads, a handler runs only for calls that share the pad of the one that
// added it. Each thread lists its own handlers, oldest first, and no other thread touches the list. Tokens
// are unique in the process, so one from another thread is recognised.
#include "abi/apple/exception.h"

#include "base/compiler.h"
#include "base/lsda.h"
#include "base/memory.h"
#include "base/switches.h"
#include "base/thread.h"

#include <objc/objc-exception.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

struct try_block {
    uintptr_t frame;
    uintptr_t landing_pad;
};

struct alt_handler {
    struct alt_handler *next;
    struct try_block where;
    objc_exception_handler function;
    void *context;
    uintptr_t token;
};

static _Atomic uintptr_t last_token; // once it is above 0, `first_handler` exists
static pthread_key_t first_handler;

static void free_handlers(void *first) {
    for (struct alt_handler *handler = first, *next; handler; handler = next) {
        next = handler->next;
        free(handler);
    }
}

static void create_key(void) { first_handler = exit_hook_create(free_handlers); }

static struct alt_handler *own_handlers(void) {
    return ACQUIRE_LOAD(&last_token) ? pthread_getspecific(first_handler) : NULL;
}

// Makes `handler` follow `previous`, or come first if that is NULL.
static void link_after(struct alt_handler *previous, struct alt_handler *handler) {
    if (previous)
        previous->next = handler;
    else
        pthread_setspecific(first_handler, handler);
}

static _Unwind_Reason_Code find_try_block(struct _Unwind_Context *frame, void *result) {
    struct call_site site = call_site_of(frame);
    for (intptr_t filter; call_site_next_action(&site, &filter);) {
        // Only our own personality will be there to run the handler.
        if (filter <= 0 || personality_of(frame) != (uintptr_t)__objc_personality_v0) continue;
        *(struct try_block *)result = (struct try_block){_Unwind_GetCFA(frame), site.landing_pad};
        return _URC_NORMAL_STOP;
    }
    return _URC_NO_REASON;
}

uintptr_t objc_addExceptionHandler(objc_exception_handler function, void *context) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    struct try_block where = {0};
    _Unwind_Backtrace(find_try_block, &where);
    if (!where.landing_pad) return 0;

    pthread_once(&once, create_key);
    struct alt_handler *handler = memory_allocate(sizeof *handler);
    *handler = (struct alt_handler){NULL, where, function, context, atomic_fetch_add(&last_token, 1) + 1};
    struct alt_handler *last = own_handlers();
    while (last && last->next) last = last->next;
    link_after(last, handler);
    if (switch_is_on(OBJC_DEBUG_ALT_HANDLERS)) {
        warn("EXCEPTIONS: alt handler %zu is added from:", handler->token);
        warn_backtrace();
    }
    return handler->token;
}

BREAKPOINT(objc_alt_handler_error)

// Apple's words. A handler may be removed once, by the thread that added it, and only if it has not run.
static _Noreturn void fail_to_remove(void) {
    const char *complaint = "objc_removeExceptionHandler() called with unknown alt handler; "
                            "this is probably a bug in multithreaded AppKit use.";
    if (switch_is_on(OBJC_DEBUG_ALT_HANDLERS))
        warn_backtrace();
    else
        warn("%s Set environment variable OBJC_DEBUG_ALT_HANDLERS=YES or break in objc_alt_handler_error() "
             "to debug.",
             complaint);
    objc_alt_handler_error();
    fatal("%s ", complaint);
}

void objc_removeExceptionHandler(uintptr_t token) {
    if (token == 0) return;
    struct alt_handler *previous = NULL, *handler = own_handlers();
    for (; handler && handler->token != token; handler = handler->next) previous = handler;
    if (!handler) fail_to_remove();
    link_after(previous, handler->next);
    free(handler);
}

// Unlinks the oldest handler of a @try.
static struct alt_handler *take_handler(struct try_block where) {
    for (struct alt_handler *previous = NULL, *handler = own_handlers(); handler; handler = handler->next) {
        if (handler->where.frame == where.frame && handler->where.landing_pad == where.landing_pad) {
            link_after(previous, handler->next);
            return handler;
        }
        previous = handler;
    }
    return NULL;
}

void alt_handlers_run(struct _Unwind_Context *frame) {
    if (likely(!own_handlers())) return;
    struct try_block where = {_Unwind_GetCFA(frame), call_site_of(frame).landing_pad};
    // A handler may add or remove others, so the search starts again after each.
    for (struct alt_handler *handler; (handler = take_handler(where));) {
        struct alt_handler taken = *handler;
        free(handler);
        LOG_IF(OBJC_PRINT_ALT_HANDLERS, "EXCEPTIONS: calling alt handler %zu", taken.token);
        if (taken.function) taken.function(nil, taken.context);
    }
}
