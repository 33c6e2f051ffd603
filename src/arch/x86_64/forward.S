// Forwarding on x86-64: where a message goes when it has no method. Whatever is chosen is entered by a jump,
// with the sender's registers and stack as they were.
#include "arch/x86_64/macros.inc"

.macro FORWARD name, handler, saved_receiver, sel, send
    ENTRY \name
.Lentry_\name:
    mov \handler(%rip), %r11
    test %r11, %r11
    jz 1f
    jmp *%r11
1:  SAVE_ARGUMENTS
    mov \sel, %rsi
    lea \saved_receiver(%rbp), %rdi
    call abi_forward
    mov %rax, %r11
    mov %rdx, %r10
    RESTORE_ARGUMENTS
    test %r11, %r11
    jz 2f
    jmp *%r11
2:  jmp *\send@GOTPCREL(%rip)
    END \name
.endm

FORWARD _objc_msgForward, arch_forward_handler, SAVED_RDI, %rsi, objc_msgSend
FORWARD _objc_msgForward_stret, arch_forward_handler_stret, SAVED_RSI, %rdx, objc_msgSend_stret

// send.S says in the zero flag which of the two applies.
INTERNAL_ENTRY arch_missing_method
    jz .Lentry__objc_msgForward
    jmp .Lentry__objc_msgForward_stret
END arch_missing_method
