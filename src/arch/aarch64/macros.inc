// What the aarch64 entry points share: symbols, and a frame that keeps a message's arguments across a call.
#include "abi_layout.h"
#include "model/layout.h"

// `bti c` accepts calls, and jumps through x16 or x17. So every jump to an IMP goes through x17.
.macro ENTRY name, alignment=4
    .text
    .globl \name
    .type \name, %function
    .p2align \alignment
\name:
    .cfi_startproc
    bti c
.endm

.macro INTERNAL_ENTRY name
    .hidden \name
    ENTRY \name
.endm

.macro END name
    .cfi_endproc
    .size \name, . - \name
.endm

.macro ADDRESS_OF register, symbol
    adrp \register, \symbol
    add \register, \register, :lo12:\symbol
.endm

#define SAVED_X0 16
#define SAVED_SPARE 88 // a word that no argument uses
#define FRAME_SIZE 224

// Saves every argument register: x0-x7, q0-q7, and x8, which says where a large result goes.
.macro SAVE_ARGUMENTS
    stp x29, x30, [sp, #-FRAME_SIZE]!
    .cfi_def_cfa_offset FRAME_SIZE
    .cfi_offset x29, -FRAME_SIZE
    .cfi_offset x30, 8 - FRAME_SIZE
    mov x29, sp
    MOVE_ARGUMENTS stp, str
.endm

// Makes x9 and the frame's struct saved_call the arguments of a C function.
.macro PASS_SAVED_CALL
    mov x0, x9
    mov x1, sp
    add x2, sp, #96
.endm

// Leaves the frame. x9-x18 and the condition flags stay as they were.
.macro RESTORE_ARGUMENTS
    MOVE_ARGUMENTS ldp, ldr
    ldp x29, x30, [sp], #FRAME_SIZE
    .cfi_def_cfa_offset 0
    .cfi_restore x29
    .cfi_restore x30
.endm

.macro MOVE_ARGUMENTS pair, single
    \pair x0, x1, [sp, #SAVED_X0]
    \pair x2, x3, [sp, #32]
    \pair x4, x5, [sp, #48]
    \pair x6, x7, [sp, #64]
    \single x8, [sp, #80]
    \pair q0, q1, [sp, #96]
    \pair q2, q3, [sp, #128]
    \pair q4, q5, [sp, #160]
    \pair q6, q7, [sp, #192]
.endm

// Tells the linker that every entry point has its landing pad: GNU_PROPERTY_AARCH64_FEATURE_1_BTI.
    .section .note.gnu.property, "a", %note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000000, 4, 1, 0

    .section .note.GNU-stack, "", %progbits
