// Forwarding on aarch64: where a message goes when it has no method. Whatever is chosen is entered by a jump,
// with the sender's registers and stack as they were.
#include "arch/aarch64/macros.inc"

ENTRY _objc_msgForward
.Lforward:
    ADDRESS_OF x17, arch_forward_handler
    ldar x17, [x17]
    cbz x17, 1f
    br x17
1:  SAVE_ARGUMENTS
    add x0, sp, #SAVED_X0
    bl abi_forward
    mov x17, x0
    mov x9, x1
    RESTORE_ARGUMENTS
    cbz x17, 2f
    mov x18, x9 // the static chain
    br x17
2:  b objc_msgSend
END _objc_msgForward

INTERNAL_ENTRY arch_missing_method
    b .Lforward
END arch_missing_method
