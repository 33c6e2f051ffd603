// The structures that clang writes for the GNUstep 2 ABI, gathered by the linker into one set of sections for
// each image. All are writable. Methods and properties begin as the core's own do, so they are used in place.
#pragma once

#include "model/class.h"
#include "abi/gnu/compiled.h"

struct compiled_methods {
    void *unused;
    int count;
    size_t entry_size;
    struct objc_method methods[];
};

enum {
    IVAR_OWNERSHIP_MASK = 3, // an enum ownership
    IVAR_ALIGNMENT_SHIFT = 3,
    IVAR_ALIGNMENT_MASK = 63,
};

struct compiled_ivars {
    int count;
    size_t entry_size;
    struct compiled_ivar {
        const char *name, *types;
        int32_t *offset; // from the end of the superclass as the compiler saw it, until the class is linked
        uint32_t size, flags;
    } ivars[];
};

struct compiled_properties {
    int count, entry_size;
    void *unused;
    struct {
        struct objc_property property;
        const char *type;
        SEL getter, setter;
    } properties[];
};

struct compiled_descriptions {
    int count, entry_size;
    struct {
        SEL sel;
        const char *extended_types;
    } methods[];
};

struct compiled_protocols {
    void *unused;
    size_t count;
    Protocol *protocols[];
};

struct compiled_protocol {
    Class isa;
    const char *name;
    struct compiled_protocols *adopted;
    struct compiled_descriptions *methods[2][2];  // [is optional][is for the class]
    struct compiled_properties *properties[2][2]; // [is for the class][is optional]
};

// Compiled direct methods send +initialize unless this bit of `info` is set.
enum { INFO_INITIALIZED = 1 << 8 };

// A class or a metaclass. The core's four words overlay the first four, so loading moves the name to a word
// that libobjc2 kept for itself. A metaclass has no isa or superclass until it is linked.
struct compiled_class {
    struct compiled_class *isa, *superclass;
    const char *name_on_arrival;
    long unused_version;
    _Atomic unsigned long info;
    long instance_size; // negative, and without the superclass's, until it is linked
    struct compiled_ivars *ivars;
    struct compiled_methods *methods;
    void *record; // null until it is loaded; then this structure's own address, until it is realised
    const char *name;
    Class owner;           // the class itself, or the one that a metaclass describes; Nil until it is linked
    struct keeper *keeper; // of a hidden class: see own_methods.c
    void *unused;
    struct compiled_protocols *protocols;
    void *also_unused[2];
    struct compiled_properties *properties;
};

_Static_assert(sizeof(struct compiled_class) == ABI_CLASS_WORDS * sizeof(void *), "abi_layout.h");
_Static_assert(offsetof(struct compiled_class, record) == ABI_RECORD_WORD * sizeof(void *), "abi_layout.h");

struct compiled_category {
    const char *name, *class_name;
    struct compiled_methods *instance_methods, *class_methods;
    struct compiled_protocols *protocols;
    struct compiled_properties *instance_properties, *class_properties;
};

struct compiled_alias {
    const char *name;
    Class *cls;
};

#define SECTION_OF(Entry)                                                                                    \
    struct {                                                                                                 \
        __typeof__(Entry) *start, *end;                                                                      \
    }

#define FOR_EACH_ENTRY(entry, section)                                                                       \
    for (__typeof__(*(section).start) *(entry) = (section).start; (entry) < (section).end; (entry)++)

// Any section may hold entries that are all zeroes.
struct compiled_image {
    uint64_t version;
    SECTION_OF(struct objc_selector) selectors; // those of its methods too
    SECTION_OF(struct compiled_class *) classes;
    SECTION_OF(Class) class_refs;
    SECTION_OF(struct compiled_category) categories;
    SECTION_OF(struct compiled_protocol) protocols;
    SECTION_OF(Protocol *) protocol_refs;
    SECTION_OF(struct compiled_alias) aliases;
};

// For a method that is not attached yet.
static inline SEL compiled_selector(const struct objc_method *method) { return (SEL)method->key; }

static inline uint32_t compiled_alignment_log2(const struct compiled_ivar *ivar) {
    return ivar->flags >> IVAR_ALIGNMENT_SHIFT & IVAR_ALIGNMENT_MASK;
}

// Names a class of root_classes.m.
#define OWN_CLASS(variable, name) extern struct objc_class variable __asm__("._OBJC_CLASS_" #name)
OWN_CLASS(protocol_class, Protocol);
