// The numbers of Apple's ABI that the core and its assembly are built with. Macros only.
#pragma once

#define ABI_FLAVOUR "apple"

// 0 if the root class alone counts references, and the runtime has no ARC, pools or weak references.
#define ABI_COUNTS_REFERENCES 1

// The bits of an object's first word that hold its class.
#define ABI_CLASS_MASK 0x0000fffffffffff8

// How far in front of an object its count word lies. At 0 it is the isa itself.
#define ABI_OBJECT_PREFIX 0

// A pointer with any bit of ABI_TAG_MASK is tagged, and its bits under ABI_TAG_SLOT_MASK pick its class.
#define ABI_TAG_MASK 1
#define ABI_TAG_SLOT_MASK 15

// 1 if a SEL is its own key, 0 if its first word is.
#define ABI_SELECTOR_IS_KEY 1

// How many bytes the flavour keeps in front of each interned selector name.
#define ABI_SELECTOR_PREFIX 0

// Offsets in a Method.
#define ABI_METHOD_KEY 0
#define ABI_METHOD_IMP 16

// What a Method holds when it has no IMP to give: see model/method.h.
#define ABI_MISSING_IMP arch_missing_method
#define ABI_IMP_IN_EXCHANGE arch_method_in_exchange

// A class's size in words, and which of them leads to its record.
#define ABI_CLASS_WORDS 5
#define ABI_RECORD_WORD 4

// Whether a protocol made at run time remembers its optional properties.
#define ABI_KEEPS_OPTIONAL_PROPERTIES 0

// The size of the type encodings `l` and `L`. Only people write them: compilers write `q` for a long.
#define ABI_ENCODED_LONG_SIZE 4

// Whether method_copyReturnType and its relatives include the number that follows a type.
#define ABI_TYPES_KEEP_OFFSETS 0

// 1 if an object whose class lacks CLASS_PLAIN_COUNTING is simply sent retain, release and autorelease;
// 0 if it goes to abi_retain and its relatives.
#define ABI_COUNTS_BY_MESSAGE 1

// Whether the core keeps the addresses of weak variables. If not, the flavour has weak references of its own.
#define ABI_TRACKS_WEAK_VARIABLES 1

// Whether it is a fault to pop an autorelease pool that has been popped already.
#define ABI_POOLS_POP_ONCE 1

// Whether reading an association that is not atomic retains and autoreleases its value too.
#define ABI_ASSOCIATIONS_RETAIN_ON_READ 0

// Whether a copying setter sends copyWithZone:, or else copy.
#define ABI_SETTERS_COPY_WITH_ZONE 1

// Whether a failed lookup asks resolveInstanceMethod: and resolveClassMethod:.
#define ABI_ASKS_RESOLVERS 1

// Whether a search for a class's property goes on to its superclasses.
#define ABI_PROPERTIES_ARE_INHERITED 1

// The size in words of _NSConcreteStackBlock and its relatives, which a program may have copied.
#define ABI_BLOCK_CLASS_WORDS 32
