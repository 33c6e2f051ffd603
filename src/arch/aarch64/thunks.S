// The template of thunks, and the stub that lets C choose where one leads; dispatch/thunk.h has the contract.
#include "arch/aarch64/macros.inc"
#include "dispatch/thunk.h"
#include "dispatch/trampolines.h"

    .text
    .balign THUNK_SIZE
    .globl thunk_template
    .hidden thunk_template
thunk_template:
.rept THUNK_COUNT
1:  bti c
    adr x9, 1b - TRAMPOLINE_DATA_DISTANCE
    ldar x17, [x9]
    br x17
    .org 1b + THUNK_SIZE
.endr
    .size thunk_template, . - thunk_template

INTERNAL_ENTRY arch_redirect
    SAVE_ARGUMENTS
    PASS_SAVED_CALL
    ldr x17, [x9, #THUNK_REDIRECT]
    blr x17
    mov x17, x0
    RESTORE_ARGUMENTS
    br x17
END arch_redirect
