// The template of thunks, and the stub that lets C choose where one leads; dispatch/thunk.h has the contract.
#include "arch/x86_64/macros.inc"
#include "dispatch/thunk.h"
#include "dispatch/trampolines.h"

    .text
    .balign THUNK_SIZE
    .globl thunk_template
    .hidden thunk_template
thunk_template:
.rept THUNK_COUNT
1:  _CET_ENDBR
    lea 1b - TRAMPOLINE_DATA_DISTANCE(%rip), %r11
    jmp *(%r11)
    .org 1b + THUNK_SIZE, 0xcc
.endr
    .size thunk_template, . - thunk_template

INTERNAL_ENTRY arch_redirect
    SAVE_ARGUMENTS
    PASS_SAVED_CALL
    call *THUNK_REDIRECT(%r11)
    mov %rax, %r11
    RESTORE_ARGUMENTS
    jmp *%r11
END arch_redirect
