// Each thread's stack of traced calls. frame.h says how a call comes here.
//
// A call usually ends by returning or by being unwound, and its frame is then used again. One that longjmp
// has left is noticed when a later call starts higher up the stack. But that is also how a switch between
// coroutines looks, and such a call may yet return. So an abandoned frame is kept until it returns or another
// is abandoned at its very address, which bounds their number by the size of the stack.
#include "base/memory.h"
#include "dispatch/thunk.h"
#include "model/isa.h"
#include "object/pool.h"
#include "observe/trace/objects.h"
#include "observe/trace/trace.h"

#include <stdlib.h>

_Static_assert(offsetof(struct frame, return_address) == FRAME_RETURN_ADDRESS, "frame.h");
_Static_assert(offsetof(struct frame, saved_register) == FRAME_SAVED_REGISTER, "frame.h");
_Static_assert(offsetof(struct frame, imp) == FRAME_IMP, "frame.h");
_Static_assert(offsetof(struct frame, is_stret) == FRAME_IS_STRET, "frame.h");

// A loop of tail calls uses no stack, so beyond this many it uses no frames either.
enum { MOST_TAIL_CALLS = 1000 };

static void recycle(struct tracer *tracer, struct frame *frame) {
    frame->below = tracer->spare;
    tracer->spare = frame;
}

// With a `call`, the line gives the result, and otherwise the `remark`.
static struct frame *pop(struct tracer *tracer, const struct saved_call *call, const char *remark) {
    struct frame *frame = tracer->top;
    tracer->top = frame->below;
    if (!frame->is_shown) return frame;
    FILE *out = line_start(tracer);
    if (call)
        result_print(out, frame, *call);
    else
        fputs(remark, out);
    line_closes(tracer, frame->depth);
    return frame;
}

static void abandon_top(struct tracer *tracer) {
    unsigned tail_calls = tracer->top->tail_calls;
    struct frame *frame = pop(tracer, NULL, "! left by a jump");
    while (tail_calls-- > 0) recycle(tracer, pop(tracer, NULL, "! left by a jump"));
    struct frame *overwritten = map_take(&tracer->abandoned, frame->stack);
    if (overwritten) recycle(tracer, overwritten);
    frame->is_abandoned = true;
    map_insert(&tracer->abandoned, frame->stack, frame);
}

// A coroutine can move to another thread. Its frame is then left for its first thread to abandon.
static void end_call(struct frame *frame, const struct saved_call *call, const char *remark) {
    struct tracer *tracer = tracer_self();
    if (frame->tracer != tracer) return;
    TRACER_AT_WORK(tracer);
    if (frame->is_abandoned) {
        recycle(tracer, map_take(&tracer->abandoned, frame->stack));
        return;
    }
    while (tracer->top != frame) abandon_top(tracer);
    for (unsigned count = frame->tail_calls + 1; count > 0; count--)
        recycle(tracer, pop(tracer, call, remark));
}

// Frames that are still open are not freed, for another thread may resume their coroutine.
void calls_forget(struct tracer *tracer) {
    while (tracer->top) abandon_top(tracer);
    MAP_FOR_EACH(entry, &tracer->abandoned) {
        ((struct frame *)entry->value)->tracer = NULL;
        leak_checker_ignore(entry->value);
    }
    map_clear(&tracer->abandoned);
    for (struct frame *frame; (frame = tracer->spare);) {
        tracer->spare = frame->below;
        free(frame);
    }
}

static void show_call(struct tracer *tracer, struct frame *frame, struct saved_call call, unsigned position) {
    id receiver = position ? *arch_integer_argument(call, position - 1) : nil;
    Class cls = checked_class_of(receiver);
    const struct target *target = &frame->target;
    const char *stand_in = target->owner ? target->owner : "?";
    struct message_name name = {cls && class_has(cls, CLASS_META), cls ? name_of_class(cls) : stand_in,
                                target->owner, target->key};
    frame->is_shown = message_is_wanted(&name);
    if (!frame->is_shown) return;

    FILE *out = line_start(tracer);
    message_print_head(out, &name);
    arguments_print(out, target, call, position);
    fputc(']', out);
    if (!name.is_to_class) {
        fputs(" on ", out);
        if (!cls || !literal_print(out, receiver, cls)) fprintf(out, "%p", (void *)receiver);
    }
    line_opens(tracer, "message", &name);
}

// A traced method that ends by jumping to another leaves its frame in the register. The new frame takes over
// its return, so that the unwinder never meets two frames at one stack address.
static void take_over(struct tracer *tracer, struct frame *frame, struct frame *sender) {
    frame->return_address = sender->return_address;
    frame->saved_register = sender->saved_register;
    bool is_open = sender->tracer == tracer && !sender->is_abandoned;
    if (!is_open) return;
    while (tracer->top != sender) abandon_top(tracer);
    frame->tail_calls = sender->tail_calls;
    if (frame->tail_calls < MOST_TAIL_CALLS)
        frame->tail_calls++;
    else
        recycle(tracer, pop(tracer, NULL, ""));
}

static struct frame *new_frame(struct tracer *tracer) {
    struct frame *frame = tracer->spare;
    if (!frame) return memory_allocate(sizeof *frame);
    tracer->spare = frame->below;
    return frame;
}

struct frame *trace_enter(void *method_or_thunk, struct saved_call call, void *saved_register) {
    struct tracer *tracer = tracer_self();
    bool is_pending = method_or_thunk == &tracer->pending;
    TRACER_AT_WORK(tracer);
    if (is_pending) work.was_busy = false; // it has been busy since the send was intercepted
    const struct target *target =
        is_pending ? &tracer->pending_target : ((struct thunk *)method_or_thunk)->context;
    unsigned position = saved_selector_position(call, target->key);

    struct frame *frame = new_frame(tracer);
    *frame = (struct frame){saved_return_address(call),
                            saved_register,
                            target->imp,
                            .is_stret = position == 2,
                            .tracer = tracer,
                            .stack = arch_stack_arguments(call),
                            .result_address = arch_result_address(call),
                            .target = *target};
    if (frame->return_address == arch_trace_return)
        take_over(tracer, frame, saved_register);
    else
        while (!work.was_busy && tracer->top && tracer->top->stack <= frame->stack) abandon_top(tracer);
    frame->depth = tracer->depth;
    frame->below = tracer->top;
    tracer->top = frame;
    if (!work.was_busy) show_call(tracer, frame, call, position);
    return frame;
}

void trace_leave(struct frame *frame, struct saved_call call) {
    if (ABI_COUNTS_REFERENCES) pool_pass_on_return(arch_trace_return, frame->return_address);
    end_call(frame, &call, NULL);
}

// The unwinder copies the frame's two registers as soon as this returns, before the frame can be used again.
_Unwind_Reason_Code trace_personality(int version, _Unwind_Action actions, uint64_t language,
                                      struct _Unwind_Exception *exception, struct _Unwind_Context *context) {
    if ((actions & _UA_CLEANUP_PHASE) && _Unwind_GetIP(context) == (uintptr_t)arch_trace_return)
        end_call((struct frame *)_Unwind_GetGR(context, arch_trace_frame_column), NULL,
                 actions & _UA_FORCE_UNWIND ? "! left as the thread ends" : "! left by an exception");
    return _URC_CONTINUE_UNWIND;
}
