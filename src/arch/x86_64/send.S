// Sending a message on x86-64. model/cache.h has the protocol of the cache that is read here.
//
// Only %r10 and %r11 are used, for every other register may hold an argument. A method is entered with its
// Method in %r11, and with the zero flag clear if the result is returned through memory (`stret`), which moves
// the receiver to %rsi and the selector to %rdx. The stubs that stand in for IMPs rely on both.
#include "arch/x86_64/macros.inc"

.macro ENTER_METHOD stret
    .if \stret
    test %r11, %r11
    .endif
    jmp *ABI_METHOD_IMP(%r11)
.endm

// With the class in %r10: enters the method if it is in its home bucket, and otherwise falls through with
// that bucket's address in %r10 and its Method in %r11.
.macro PROBE_HOME sel, stret
    mov CLASS_BUCKET_MASK(%r10), %r11d
    mov CLASS_BUCKETS(%r10), %r10
    .if ABI_SELECTOR_IS_KEY
    and \sel, %r11
    .else
    and (\sel), %r11
    .endif
    add %r11, %r10
    mov (%r10), %r11
    MATCH \sel, \stret
.endm

// Where a SEL is not its own key there is no register for the key, so the comparison borrows the red zone.
.macro MATCH sel, stret
    .if ABI_SELECTOR_IS_KEY
    cmp ABI_METHOD_KEY(%r11), \sel
    .else
    mov %r10, -8(%rsp)
    mov (\sel), %r10
    cmp ABI_METHOD_KEY(%r11), %r10
    mov -8(%rsp), %r10
    .endif
    jne 1f
    ENTER_METHOD \stret
1:
.endm

// Enters the method if it is in a later bucket, and otherwise falls through.
.macro PROBE_ONWARDS sel, stret
2:  cmpq $0, ABI_METHOD_KEY(%r11)
    je 3f
    add $8, %r10
    mov (%r10), %r11
    MATCH \sel, \stret
    jmp 2b
3:
.endm

.macro CLASS_IN_MEMORY receiver
    .if ~ABI_CLASS_MASK
    movabs $ABI_CLASS_MASK, %r10
    and (\receiver), %r10
    .else
    mov (\receiver), %r10
    .endif
.endm

// A first try at the home bucket gives up that bucket's address, which saves a cycle and a register.
// With the class in %r10, which is lost.
.macro TRY_HOME sel, stret
    mov CLASS_BUCKET_MASK(%r10), %r11d
    mov CLASS_BUCKETS(%r10), %r10
    .if ABI_SELECTOR_IS_KEY
    and \sel, %r11
    mov (%r10,%r11), %r11
    cmp ABI_METHOD_KEY(%r11), \sel
    .else
    and (\sel), %r11
    mov (%r10,%r11), %r11
    mov (\sel), %r10
    cmp ABI_METHOD_KEY(%r11), %r10
    .endif
    jne 1f
    ENTER_METHOD \stret
1:
.endm

// Leaves the class, or 0, in %r10. model/isa.h has the same steps.
.macro CLASS_OF_TAGGED receiver
    mov \receiver, %r11
    and $ABI_TAG_SLOT_MASK, %r11d
    lea tagged_classes(%rip), %r10
    mov (%r10,%r11,8), %r10
    test %r10, %r10
    jnz 4f
    mov \receiver, %r11
    shr $4, %r11d
    movzbl %r11b, %r11d
    lea extended_tagged_classes(%rip), %r10
    mov (%r10,%r11,8), %r10
4:
.endm

// `x87_results` is how many values the caller will pop from the x87 stack.
.macro SEND name, receiver, sel, stret, x87_results, miss
    ENTRY \name, 6
    test \receiver, \receiver
    jz .Lnil\@
    .if \stret
    test $ABI_TAG_MASK, %sil
    .else
    test $ABI_TAG_MASK, %dil
    .endif
    jnz .Ltagged\@
    CLASS_IN_MEMORY \receiver
    TRY_HOME \sel, \stret
    CLASS_IN_MEMORY \receiver
    PROBE_HOME \sel, \stret
    PROBE_ONWARDS \sel, \stret
    CLASS_IN_MEMORY \receiver
    jmp \miss

.Lnil\@:
    .if \stret
    mov %rdi, %rax
    .else
    xor %eax, %eax
    xor %edx, %edx
    xorps %xmm0, %xmm0
    xorps %xmm1, %xmm1
    .endif
    .rept \x87_results
    fldz
    .endr
    ret

.Ltagged\@:
    CLASS_OF_TAGGED \receiver
    test %r10, %r10
    jz \miss
    PROBE_HOME \sel, \stret
    PROBE_ONWARDS \sel, \stret
    CLASS_OF_TAGGED \receiver
    jmp \miss
    END \name
.endm

// `receiver` holds a struct objc_super. With `above`, the search starts at its class's superclass.
.macro SEND_SUPER name, receiver, sel, stret, above, miss
    ENTRY \name, 6
    mov 8(\receiver), %r10
    mov (\receiver), \receiver
    .if \above
    mov CLASS_SUPERCLASS(%r10), %r10
    .endif
    mov %r10, -16(%rsp)
    PROBE_HOME \sel, \stret
    PROBE_ONWARDS \sel, \stret
    mov -16(%rsp), %r10
    jmp \miss
    END \name
.endm

// Entered with the class in %r10.
.macro MISS name, stret
    INTERNAL_ENTRY \name
    SAVE_ARGUMENTS
    .if \stret
    mov %rsi, %rdi
    mov %rdx, %rsi
    .endif
    mov %r10, %rdx
    call lookup_after_miss
    mov %rax, %r11
    RESTORE_ARGUMENTS
    cmp %r11, %r11
    ENTER_METHOD \stret
    END \name
.endm

// Calls a Method, given in place of the selector.
.macro INVOKE name, sel, stret
    ENTRY \name
    mov \sel, %r11
    mov ABI_METHOD_KEY(%r11), \sel
    cmp %r11, %r11
    ENTER_METHOD \stret
    END \name
.endm

SEND objc_msgSend, %rdi, %rsi, 0, 0, arch_miss
SEND objc_msgSend_fpret, %rdi, %rsi, 0, 1, arch_miss
SEND objc_msgSend_fp2ret, %rdi, %rsi, 0, 2, arch_miss
SEND objc_msgSend_stret, %rsi, %rdx, 1, 0, arch_miss_stret

SEND_SUPER objc_msgSendSuper, %rdi, %rsi, 0, 0, arch_miss
SEND_SUPER objc_msgSendSuper2, %rdi, %rsi, 0, 1, arch_miss
SEND_SUPER objc_msgSendSuper_stret, %rsi, %rdx, 1, 0, arch_miss_stret
SEND_SUPER objc_msgSendSuper2_stret, %rsi, %rdx, 1, 1, arch_miss_stret

MISS arch_miss, 0
MISS arch_miss_stret, 1

.if ABI_SELECTOR_IS_KEY
INVOKE method_invoke, %rsi, 0
INVOKE method_invoke_stret, %rdx, 1
.endif

// The exchange that put this stub in the Method is two stores from done, but its thread may need this
// processor to make them. method_getImplementation gives way until it has.
INTERNAL_ENTRY arch_method_in_exchange
    setnz %r10b
    SAVE_ARGUMENTS
    push %r10
    push %r11
    mov %r11, %rdi
    call method_getImplementation
    pop %r11
    pop %r10
    RESTORE_ARGUMENTS
    test %r10b, %r10b
    jmp *ABI_METHOD_IMP(%r11)
END arch_method_in_exchange
