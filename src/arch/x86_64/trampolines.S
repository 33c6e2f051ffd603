// The template of block trampolines; dispatch/trampolines.h gives the contract. Only its copies ever run.
// A trampoline leaves by a jump and never touches the stack, so no unwinder needs to know of it.
#include "arch/x86_64/macros.inc"
#include "dispatch/trampolines.h"

.macro ENTER_BLOCK receiver, sel
    _CET_ENDBR
    mov \receiver, \sel
    mov 1b - TRAMPOLINE_DATA_DISTANCE(%rip), \receiver
    jmp *BLOCK_INVOKE_OFFSET(\receiver)
.endm

    .text
    .balign 8
    .globl trampoline_template
    .hidden trampoline_template
trampoline_template:
.rept TRAMPOLINE_COUNT
1:  ENTER_BLOCK %rdi, %rsi
    .org 1b + TRAMPOLINE_STRET_ENTRY, 0xcc
    ENTER_BLOCK %rsi, %rdx
    .org 1b + TRAMPOLINE_SIZE, 0xcc
.endr
    .size trampoline_template, . - trampoline_template
