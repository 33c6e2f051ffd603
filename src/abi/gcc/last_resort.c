// The forwarding that predates Foundation. The method forward:: gets the selector and the message's
// arguments, as GCC's __builtin_apply_args saves them, and returns NULL or a result as __builtin_apply saves
// one. Those layouts are the compiler's own and are known here for x86-64 alone; elsewhere forward:: is not
// sent.
#include "abi/gcc/last_resort.h"

#include "base/diagnostics.h"
#include "dispatch/lookup.h"
#include "model/isa.h"

#include <selkie/encoding.h>

static IMP own_method(id receiver, SEL sel) {
    return method_imp(lookup(class_of(receiver), sel, LOOKUP_INITIALIZE));
}

static void *not_recognized(id receiver, SEL sel) {
    SEL complaint = sel_registerName("doesNotRecognize:");
    IMP imp = own_method(receiver, complaint);
    if (!imp)
        fatal("(%s) %s does not recognize %s", object_isClass(receiver) ? "class" : "instance",
              object_getClassName(receiver), sel_getName(sel));
    ((void (*)(id, SEL, SEL))imp)(receiver, complaint, sel);
    return NULL;
}

#ifdef __x86_64__

typedef double vector __attribute__((vector_size(16)));

struct saved_arguments {
    void *stack, *vector_count, *rdx, *rcx, *rsi, *rdi;
    vector vectors[8];
    void *r8, *r9;
};

struct saved_result {
    void *rax, *others[7];
    double xmm0;
};

// Returned in %rax and %xmm0, which between them hold any scalar.
struct result {
    void *word;
    double real;
};

static struct result forward(id receiver, SEL sel, struct saved_arguments *arguments) {
    SEL message = sel_registerName("forward::");
    IMP imp = own_method(receiver, message);
    const struct saved_result *saved =
        imp ? ((void *(*)(id, SEL, SEL, void *))imp)(receiver, message, sel, arguments)
            : not_recognized(receiver, sel);
    if (!saved) return (struct result){0};
    // Methods often return an object in place of a saved result, so no more is read than is needed.
    bool is_real = sel->types && (*sel->types == 'f' || *sel->types == 'd');
    return (struct result){saved->rax, is_real ? saved->xmm0 : 0};
}

#define ALL_ARGUMENT_REGISTERS                                                                               \
    void *rdi, void *rsi, void *rdx, void *rcx, void *r8, void *r9, vector v0, vector v1, vector v2,         \
        vector v3, vector v4, vector v5, vector v6, vector v7

// The arguments on the stack lie past the saved frame pointer and the return address.
#define SAVED_ARGUMENTS                                                                                      \
    &(struct saved_arguments) {                                                                              \
        (void **)__builtin_frame_address(0) + 2, (void *)8, rdx, rcx, rsi, rdi,                              \
            {v0, v1, v2, v3, v4, v5, v6, v7}, r8, r9                                                         \
    }

static struct result forward_for_registers(ALL_ARGUMENT_REGISTERS) {
    return forward(rdi, rsi, SAVED_ARGUMENTS);
}

// The result's address comes before the receiver.
static void *forward_for_memory(ALL_ARGUMENT_REGISTERS) {
    forward(rsi, rdx, SAVED_ARGUMENTS);
    return rdi;
}

IMP last_resort_for(SEL sel) {
    struct selkie_type type;
    bool is_in_memory = selkie_type_parse(sel->types, &type) && (type.kind == '{' || type.kind == '(') &&
                        type.size > 2 * sizeof(void *);
    return is_in_memory ? (IMP)forward_for_memory : (IMP)forward_for_registers;
}

#else

IMP last_resort_for(SEL sel) { return (IMP)not_recognized; }

#endif
