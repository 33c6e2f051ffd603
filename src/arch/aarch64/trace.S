// Running a traced call on aarch64; observe/trace/frame.h has the contract. x19 holds the frame.
#include "arch/aarch64/macros.inc"
#include "observe/trace/frame.h"

#define DWARF_X19 19
#define DWARF_X30 30
#define DWARF_SP 31

// DW_CFA_val_expression: DW_OP_breg19 offset, DW_OP_deref.
.macro CFI_IN_FRAME column, offset
    .cfi_escape 0x16, \column, 3, 0x83, \offset, 0x06
.endm

INTERNAL_ENTRY arch_trace_call
    .cfi_personality 0x1b, trace_personality
    SAVE_ARGUMENTS
    PASS_SAVED_CALL
    mov x3, x19
    bl trace_enter
    mov x9, x0
    RESTORE_ARGUMENTS

    .cfi_remember_state
    mov x19, x9
    CFI_IN_FRAME DWARF_X19, FRAME_SAVED_REGISTER
    CFI_IN_FRAME DWARF_X30, FRAME_RETURN_ADDRESS
    // This frame is empty, but the unwinder tells frames apart by their CFAs. So the CFA is put a word higher,
    // and the sender's stack pointer is given by itself: DW_OP_breg31 0.
    .cfi_def_cfa_offset 8
    .cfi_escape 0x16, DWARF_SP, 2, 0x8f, 0
    ldr x17, [x19, #FRAME_IMP]
    blr x17
    .globl arch_trace_return
    .hidden arch_trace_return
arch_trace_return:
    mov x9, x19
    ldp x30, x19, [x9, #FRAME_RETURN_ADDRESS]
    .cfi_restore_state

    // Results travel in argument registers.
    SAVE_ARGUMENTS
    PASS_SAVED_CALL
    bl trace_leave
    RESTORE_ARGUMENTS
    ret
END arch_trace_call

    .section .rodata
    .balign 4
    .globl arch_trace_frame_column
    .hidden arch_trace_frame_column
arch_trace_frame_column:
    .long DWARF_X19
