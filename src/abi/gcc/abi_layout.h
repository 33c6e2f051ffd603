// The numbers of GCC's ABI that the core is built with. Macros only; apple/abi_layout.h explains each.
#pragma once

#define ABI_FLAVOUR "gcc"
#define ABI_COUNTS_REFERENCES 0

// An object's first word is a plain class pointer, which programs read and assign.
#define ABI_CLASS_MASK 0xffffffffffffffff
#define ABI_OBJECT_PREFIX 0
#define ABI_TAG_MASK 0
#define ABI_TAG_SLOT_MASK 0

#define ABI_SELECTOR_IS_KEY 0
#define ABI_SELECTOR_PREFIX 16

#define ABI_METHOD_KEY 0
#define ABI_METHOD_IMP 16

// No send jumps through a Method here, so these need not be code, and a test of the sign rules out both.
#define ABI_MISSING_IMP ((IMP)0)
#define ABI_IMP_IN_EXCHANGE ((IMP)INTPTR_MIN)

#define ABI_CLASS_WORDS 13
#define ABI_RECORD_WORD 8

#define ABI_KEEPS_OPTIONAL_PROPERTIES 0
#define ABI_ENCODED_LONG_SIZE 8
#define ABI_TYPES_KEEP_OFFSETS 1

#define ABI_COUNTS_BY_MESSAGE 1
#define ABI_TRACKS_WEAK_VARIABLES 0
#define ABI_SETTERS_COPY_WITH_ZONE 1
#define ABI_ASKS_RESOLVERS 1
#define ABI_PROPERTIES_ARE_INHERITED 1

// Whether objc_sizeof_type gives 0 for void and for a type of unknown size.
#define ABI_UNSIZED_TYPES_ARE_EMPTY 0
