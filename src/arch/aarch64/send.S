// Sending a message on aarch64. model/cache.h has the protocol of the cache that is read here.
//
// The class is kept in x16. A method is entered with its Method in x9, which the stubs that stand in for IMPs
// rely on. One entry point serves every kind of result.
//
// Ordering. Each load takes its address from the one before: isa, mask, table, bucket, Method. That orders
// them without a barrier, against a writer that stores with release order. The last load, of the IMP, is an
// acquire. Without it the method could read memory ahead of the whole chain, and so miss what +initialize
// wrote, or what the thread that installed the IMP had prepared for it.
#include "arch/aarch64/macros.inc"

.macro ENTER_METHOD
    add x17, x9, #ABI_METHOD_IMP
    ldar x17, [x17]
    br x17
.endm

// Enters the method if the cache of the class in x16 has it, and the slow path if not.
.macro PROBE
    .if ABI_SELECTOR_IS_KEY
    key .req x1
    .else
    key .req x13
    ldr key, [x1]
    .endif
    ldr w10, [x16, #CLASS_BUCKET_MASK]
    add x11, x16, x10, lsr #32 // adds zero, so that the table is loaded after the mask
    ldr x11, [x11, #CLASS_BUCKETS]
    and x10, x10, key
1:  ldr x9, [x11, x10]
    ldr x12, [x9, #ABI_METHOD_KEY]
    cmp x12, key
    b.ne 2f
    ENTER_METHOD
2:  add x10, x10, #8
    cbnz x12, 1b
    b arch_miss
    .unreq key
.endm

ENTRY objc_msgSend, 6
    cbz x0, .Lnil
    .if ABI_TAG_MASK
    tst x0, #ABI_TAG_MASK
    b.ne .Ltagged
    .endif
    ldr x16, [x0]
    .if ~ABI_CLASS_MASK
    and x16, x16, #ABI_CLASS_MASK
    .endif
.Lprobe:
    PROBE

.Lnil:
    mov x1, #0
    .irp n, 0, 1, 2, 3
    movi v\n\().2d, #0
    .endr
    ret

    // model/isa.h has the same steps.
    .if ABI_TAG_MASK
.Ltagged:
    and x10, x0, #ABI_TAG_SLOT_MASK
    ADDRESS_OF x11, tagged_classes
    ldr x16, [x11, x10, lsl #3]
    cbnz x16, .Lprobe
    ubfx x10, x0, #4, #8
    ADDRESS_OF x11, extended_tagged_classes
    ldr x16, [x11, x10, lsl #3]
    cbnz x16, .Lprobe
    b arch_miss
    .endif
END objc_msgSend

// x0 holds a struct objc_super.
ENTRY objc_msgSendSuper
    ldp x0, x16, [x0]
    b .Lprobe
END objc_msgSendSuper

// The search starts at the superclass of the class given.
ENTRY objc_msgSendSuper2, 6
    ldp x0, x16, [x0]
    ldr x16, [x16, #CLASS_SUPERCLASS]
    PROBE
END objc_msgSendSuper2

INTERNAL_ENTRY arch_miss
    SAVE_ARGUMENTS
    mov x2, x16
    bl lookup_after_miss
    mov x9, x0
    RESTORE_ARGUMENTS
    ENTER_METHOD
END arch_miss

// Calls a Method, given in place of the selector.
.if ABI_SELECTOR_IS_KEY
ENTRY method_invoke
    mov x9, x1
    ldr x1, [x9, #ABI_METHOD_KEY]
    ENTER_METHOD
END method_invoke
.endif

// The exchange that put this stub in the Method is two stores from done, but its thread may need this
// processor to make them. method_getImplementation gives way until it has.
INTERNAL_ENTRY arch_method_in_exchange
    SAVE_ARGUMENTS
    str x9, [sp, #SAVED_SPARE]
    mov x0, x9
    bl method_getImplementation
    ldr x9, [sp, #SAVED_SPARE]
    RESTORE_ARGUMENTS
    ENTER_METHOD
END arch_method_in_exchange
