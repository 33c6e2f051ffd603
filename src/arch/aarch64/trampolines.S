// The template of block trampolines; dispatch/trampolines.h gives the contract. Only its copies ever run.
// A trampoline leaves by a jump and never touches the stack, so no unwinder needs to know of it.
#include "arch/aarch64/macros.inc"
#include "dispatch/trampolines.h"

    .text
    .balign 8
    .globl trampoline_template
    .hidden trampoline_template
trampoline_template:
.rept TRAMPOLINE_COUNT
1:  bti c
    mov x1, x0
    ldr x0, 1b - TRAMPOLINE_DATA_DISTANCE
    ldr x17, [x0, #BLOCK_INVOKE_OFFSET]
    br x17
    .org 1b + TRAMPOLINE_SIZE
.endr
    .size trampoline_template, . - trampoline_template
