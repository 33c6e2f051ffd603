// The numbers of the GNUstep 2 ABI that the core is built with. Macros only; apple/abi_layout.h explains
// each.
#pragma once

#define ABI_FLAVOUR "gnustep"
#define ABI_COUNTS_REFERENCES 1

// An object's first word is a plain class pointer, which programs read and assign.
#define ABI_CLASS_MASK 0xffffffffffffffff
#define ABI_OBJECT_PREFIX 8
#define ABI_TAG_MASK 7
#define ABI_TAG_SLOT_MASK 7

#define ABI_SELECTOR_IS_KEY 0
#define ABI_SELECTOR_PREFIX 16

#define ABI_METHOD_KEY 8
#define ABI_METHOD_IMP 0
#define ABI_MISSING_IMP arch_missing_method
#define ABI_IMP_IN_EXCHANGE arch_method_in_exchange

#define ABI_CLASS_WORDS 17
#define ABI_RECORD_WORD 8
#define ABI_BLOCK_CLASS_WORDS ABI_CLASS_WORDS

#define ABI_KEEPS_OPTIONAL_PROPERTIES 1
#define ABI_ENCODED_LONG_SIZE 8
#define ABI_TYPES_KEEP_OFFSETS 0

#define ABI_COUNTS_BY_MESSAGE 0
#define ABI_TRACKS_WEAK_VARIABLES 0
#define ABI_POOLS_POP_ONCE 0
#define ABI_ASSOCIATIONS_RETAIN_ON_READ 1
#define ABI_SETTERS_COPY_WITH_ZONE 0
#define ABI_ASKS_RESOLVERS 0
#define ABI_PROPERTIES_ARE_INHERITED 0
#define ABI_UNSIZED_TYPES_ARE_EMPTY 1
