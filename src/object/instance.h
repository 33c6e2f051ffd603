// The birth and death of instances. An instance is a malloc block: the flavour's prefix, the ivars, and any
// extra bytes.
#pragma once

#include "object/block_cache.h"
#include "object/count.h"

// Nil when memory has run out, or a C++ ivar's constructor has failed.
id instance_create(Class cls, size_t extra_bytes);

// Lays a new object with one reference over a block.
FAST_PATH id instance_begin(void *block, Class cls) {
    id object = (id)((char *)block + ABI_OBJECT_PREFIX);
    uintptr_t word = COUNT_ONE | COUNT_WORD_PRESENT;
    bool count_is_in_isa = ABI_OBJECT_PREFIX == 0 && abi_has_count_word(word, class_flags(cls));
    if (ABI_OBJECT_PREFIX)
        RELAXED_STORE(count_word(object), word | (uintptr_t)COUNT_SIGNATURE << COUNT_SIGNATURE_SHIFT);
    RELAXED_STORE(isa_word(object), (uintptr_t)cls | (count_is_in_isa ? word : 0));
    return object;
}

// Takes the first word for granted, since that is about to be written.
FAST_PATH void instance_zero(void *block, size_t bin) {
    for (uintptr_t *words = (uintptr_t *)block + 1; bin > 0; bin--, words += 2) {
        words[0] = words[1] = 0;
        __asm__("" : "+r"(words)); // or the compiler would call memset
    }
}

// An instance from this thread's cache, or nil if that cannot serve.
FAST_PATH id instance_create_cached(Class cls) {
    uint32_t flags = class_flags(cls);
    if (unlikely(flags & CLASS_HAS_CONSTRUCTORS)) return nil;
    void *block = block_bin_take(flags >> CLASS_BIN_SHIFT);
    if (unlikely(!block)) return nil;
    instance_zero(block, flags >> CLASS_BIN_SHIFT);
    return instance_begin(block, cls);
}

// Destroys the ivars, releases the associated values, zeroes the weak references and frees the memory.
void instance_dispose(id object);

// object_setClass, but without sending +initialize.
Class instance_set_class(id object, Class cls);
