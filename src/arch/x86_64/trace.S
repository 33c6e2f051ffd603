// Running a traced call on x86-64; observe/trace/frame.h has the contract. %rbx holds the frame.
#include "arch/x86_64/macros.inc"
#include "observe/trace/frame.h"

#define DWARF_RBX 3
#define DWARF_RSP 7
#define DWARF_RIP 16

// DW_CFA_val_expression: DW_OP_breg3 offset, DW_OP_deref.
.macro CFI_IN_FRAME column, offset
    .cfi_escape 0x16, \column, 3, 0x73, \offset, 0x06
.endm

INTERNAL_ENTRY arch_trace_call
    .cfi_personality 0x1b, trace_personality
    SAVE_ARGUMENTS
    PASS_SAVED_CALL
    mov %rbx, %rcx
    call trace_enter
    mov %rax, %r11
    RESTORE_ARGUMENTS

    .cfi_remember_state
    mov %r11, %rbx
    CFI_IN_FRAME DWARF_RBX, FRAME_SAVED_REGISTER
    CFI_IN_FRAME DWARF_RIP, FRAME_RETURN_ADDRESS
    add $8, %rsp
    // This frame is empty, but the unwinder tells frames apart by their CFAs. So the CFA stays a word higher,
    // and the sender's stack pointer is given by itself: DW_OP_breg7 0.
    .cfi_escape 0x16, DWARF_RSP, 2, 0x77, 0
    cmpb $0, FRAME_IS_STRET(%rbx) // for arch_missing_method
    call *FRAME_IMP(%rbx)
    .globl arch_trace_return
    .hidden arch_trace_return
arch_trace_return:
    mov %rbx, %r11
    push FRAME_RETURN_ADDRESS(%r11)
    mov FRAME_SAVED_REGISTER(%r11), %rbx
    .cfi_restore_state

    // Results travel in argument registers, and on the x87 stack, which C expects to find empty.
    SAVE_ARGUMENTS
    PASS_SAVED_CALL
    sub $512, %rsp
    fxsave64 (%rsp)
    emms
    call trace_leave
    fxrstor64 (%rsp)
    add $512, %rsp
    RESTORE_ARGUMENTS
    ret
END arch_trace_call

    .section .rodata
    .balign 4
    .globl arch_trace_frame_column
    .hidden arch_trace_frame_column
arch_trace_frame_column:
    .long DWARF_RBX
