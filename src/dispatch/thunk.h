// Thunks: IMPs made at run time, which pass any call on without knowing its signature.
//
// A thunk's code jumps to its `target`, with the thunk's address in the register where a send leaves the
// Method. So the target may be any IMP, or a stub that wants to know which thunk was called.
#pragma once

#define THUNK_COUNT 512 // in the template, which each processor's thunks.S fills
#define THUNK_SIZE 32
#define THUNK_REDIRECT 8

#ifndef __ASSEMBLER__
#include "dispatch/saved_call.h"

struct thunk {
    _Atomic(IMP) target; // stored with release order

    // If the target is arch_redirect: says where the call goes, and may change its arguments.
    IMP (*redirect)(const struct thunk *thunk, struct saved_call call);
    void *context;
};

// Has no target yet. No lock may be held.
struct thunk *thunk_create(void *context);

// Needs runtime_lock. No thread may be running the thunk.
void thunk_destroy(struct thunk *thunk);

IMP thunk_imp(const struct thunk *thunk);

void arch_redirect(void);
#endif
