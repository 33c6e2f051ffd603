// The record of a traced call in progress, and the assembly that runs such a call.
//
// The method is called with the sender's stack exactly as it was, so that no signature matters. Only the
// return address is taken off, to be kept here, and a callee-saved register points to this record while the
// method runs. The unwind tables say so too, which lets exceptions and debuggers through.
#pragma once

#define FRAME_RETURN_ADDRESS 0
#define FRAME_SAVED_REGISTER 8
#define FRAME_IMP 16
#define FRAME_IS_STRET 24

#ifndef __ASSEMBLER__
#include "dispatch/saved_call.h"

#include <unwind.h>

// What a message was found to run.
struct target {
    IMP imp;
    selector_key key;
    const char *types; // NULL if unknown
    const char *owner; // the name of the class that has the method; NULL for a forwarded message
};

struct frame {
    void *return_address, *saved_register; // the sender's
    IMP imp;
    bool is_stret;

    bool is_shown, is_abandoned;
    unsigned tail_calls; // how many of the frames below will return together with this one
    unsigned depth;      // the thread's, before this call
    struct frame *below;
    struct tracer *tracer;
    const char *stack; // the sender's stack pointer
    const void *result_address;
    struct target target;
};

// Entered as a method is, with a Method of the tracer's or a thunk in the scratch register.
void arch_trace_call(void);
INTERNAL const char arch_trace_return[];    // where the method returns to
INTERNAL const int arch_trace_frame_column; // the DWARF number of the register that holds the frame

// What it calls.
struct frame *trace_enter(void *method_or_thunk, struct saved_call call, void *saved_register);
void trace_leave(struct frame *frame, struct saved_call call);
_Unwind_Reason_Code trace_personality(int version, _Unwind_Action actions, uint64_t language,
                                      struct _Unwind_Exception *exception, struct _Unwind_Context *context);
#endif
