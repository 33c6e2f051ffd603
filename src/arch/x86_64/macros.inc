// What the x86-64 entry points share: symbols, and a frame that keeps a message's arguments across a call.
#include "abi_layout.h"
#include "model/layout.h"

#include <cet.h>

#define VECTORS_SSE 0
#define VECTORS_AVX 1
#define VECTORS_AVX512 2

.macro ENTRY name, alignment=4
    .text
    .globl \name
    .type \name, @function
    .p2align \alignment
\name:
    .cfi_startproc
    _CET_ENDBR
.endm

.macro INTERNAL_ENTRY name
    .hidden \name
    ENTRY \name
.endm

.macro END name
    .cfi_endproc
    .size \name, . - \name
.endm

// Offsets from %rbp in the frame. The vector registers are at the aligned %rsp, 64 bytes apart.
#define SAVED_RDI -8
#define SAVED_RSI -16
#define SAVED_RDX -24
#define SAVED_RCX -32
#define SAVED_R8 -40
#define SAVED_R9 -48
#define SAVED_RAX -56
#define SAVED_WIDTH -64

.macro STORE_VECTORS instruction, kind
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7
    \instruction %\kind\()\n, 64*\n(%rsp)
    .endr
.endm

.macro LOAD_VECTORS instruction, kind
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7
    \instruction 64*\n(%rsp), %\kind\()\n
    .endr
.endm

// Saves every argument register; %r10, %r11 and all but %rax stay as they were. Wide vectors are saved only
// if one has an upper bit set: loading them back would slow all SSE code that follows.
.macro SAVE_ARGUMENTS
    push %rbp
    .cfi_def_cfa_offset 16
    .cfi_offset %rbp, -16
    mov %rsp, %rbp
    .cfi_def_cfa_register %rbp
    push %rdi
    push %rsi
    push %rdx
    push %rcx
    push %r8
    push %r9
    push %rax
    push $VECTORS_SSE
    sub $512, %rsp
    and $-64, %rsp
    cmpl $VECTORS_AVX, arch_vectors(%rip)
    jb 73f
    je 71f
    vporq %zmm0, %zmm1, %zmm16
    vpternlogq $0xfe, %zmm2, %zmm3, %zmm16
    vpternlogq $0xfe, %zmm4, %zmm5, %zmm16
    vpternlogq $0xfe, %zmm6, %zmm7, %zmm16
    vptestmq %zmm16, %zmm16, %k1
    kmovw %k1, %eax
    test $0xfc, %al
    jz 72f
    STORE_VECTORS vmovaps, zmm
    movl $VECTORS_AVX512, SAVED_WIDTH(%rbp)
    jmp 72f
71: vorps %ymm0, %ymm1, %ymm8
    .irp n, 2, 3, 4, 5, 6, 7
    vorps %ymm\n, %ymm8, %ymm8
    .endr
    vextractf128 $1, %ymm8, %xmm8
    vptest %xmm8, %xmm8
    jz 72f
    STORE_VECTORS vmovaps, ymm
    movl $VECTORS_AVX, SAVED_WIDTH(%rbp)
72: vzeroupper
73: STORE_VECTORS movaps, xmm
.endm

// Makes %r11 and the frame's struct saved_call the arguments of a C function.
.macro PASS_SAVED_CALL
    mov %r11, %rdi
    mov %rbp, %rsi
    mov %rsp, %rdx
.endm

// Leaves the frame. %r10 and %r11 stay as they were.
.macro RESTORE_ARGUMENTS
    cmpl $VECTORS_AVX, SAVED_WIDTH(%rbp)
    jb 75f
    je 74f
    LOAD_VECTORS vmovaps, zmm
    jmp 77f
74: LOAD_VECTORS vmovaps, ymm
    jmp 77f
75: cmpl $VECTORS_SSE, arch_vectors(%rip)
    je 76f
    vzeroupper
76: LOAD_VECTORS movaps, xmm
77: mov SAVED_RDI(%rbp), %rdi
    mov SAVED_RSI(%rbp), %rsi
    mov SAVED_RDX(%rbp), %rdx
    mov SAVED_RCX(%rbp), %rcx
    mov SAVED_R8(%rbp), %r8
    mov SAVED_R9(%rbp), %r9
    mov SAVED_RAX(%rbp), %rax
    leave
    .cfi_def_cfa %rsp, 8
    .cfi_same_value %rbp
.endm

    .section .note.GNU-stack, "", @progbits
