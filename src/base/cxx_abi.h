// The part of the Itanium C++ ABI on which Objective-C exceptions ride, so that the two languages mix freely.
// It holds for both libstdc++ and libc++abi.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <unwind.h>

// std::type_info.
struct type_info {
    const void *methods; // the `before` of a type_table
    const char *name;
};

// Its virtual table. The two libraries agree on `catches`, and from the others (destructors, "is it a
// pointer?", searches for a base class) both take false to mean "nothing here".
struct type_table {
    ptrdiff_t offset_to_top;
    const struct type_info *own_type; // read by dynamic_cast, so it cannot be null
    bool (*before[4])(void);
    // `*caught` comes as the address of what was thrown, and leaves as what the clause is to be given.
    bool (*catches)(const struct type_info *clause, const struct type_info *thrown, void **caught);
    bool (*after[3])(void);
};

static inline bool type_says_no(void) { return false; }

#define TYPE_TABLE(own_type, catches)                                                                        \
    {                                                                                                        \
        0, own_type, {type_says_no, type_says_no, type_says_no, type_says_no}, catches, {                    \
            type_says_no, type_says_no, type_says_no                                                         \
        }                                                                                                    \
    }

typedef void (*terminate_handler)(void);

#define LIBSTDCXX_DEPENDENT_EXCEPTION UINT64_C(0x474e5543432b2b01) // "GNUCC++\1"

// What was thrown follows it.
struct cxx_exception {
    const void *type_or_primary; // the type; from std::rethrow_exception in libstdc++, what was first thrown
    void (*destroy)(void *thrown);
    terminate_handler unexpected, terminate;
    struct cxx_exception *outer;
    int handler_count; // negated while it is rethrown
    int clause;
    const void *search_results[4];
    struct _Unwind_Exception header;
};

struct cxx_thread_state {
    struct cxx_exception *innermost_caught;
    unsigned uncaught_count;
};

void *__cxa_allocate_exception(size_t size);
void __cxa_throw(void *thrown, const struct type_info *type, void (*destroy)(void *thrown));
void __cxa_rethrow(void);
void *__cxa_begin_catch(void *header);
void __cxa_end_catch(void);
const struct type_info *__cxa_current_exception_type(void);
struct cxx_thread_state *__cxa_get_globals(void);
_Unwind_Reason_Code __gxx_personality_v0(int version, _Unwind_Action actions, uint64_t language,
                                         struct _Unwind_Exception *header, struct _Unwind_Context *frame);
_Noreturn void std_terminate(void) __asm__("_ZSt9terminatev");
terminate_handler std_set_terminate(terminate_handler handler) __asm__("_ZSt13set_terminatePFvvE");
