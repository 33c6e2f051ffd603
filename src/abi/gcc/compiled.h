// The structures that GCC and clang write for version 8 of GCC's ABI, one module for each source file.
// All are writable. Methods are the core's own structure, so the runtime uses them in place.
#pragma once

#include "model/class.h"
#include "abi/gnu/compiled.h"

enum { MODULE_VERSION = 8, UNLOADED_PROTOCOL_ISA = 2 };

struct compiled_methods {
    void *unused;
    int count;
    struct objc_method methods[];
};

struct compiled_ivars {
    int count;
    struct compiled_ivar {
        const char *name, *types;
        int32_t offset;
    } ivars[];
};

struct compiled_descriptions {
    int count;
    struct objc_selector methods[]; // names and types
};

struct compiled_protocols {
    void *unused;
    size_t count;
    struct compiled_protocol *protocols[];
};

// Each module has its own copy of every protocol that it mentions.
struct compiled_protocol {
    _Atomic(Class) isa;
    const char *name;
    struct compiled_protocols *adopted;
    struct compiled_descriptions *instance_methods, *class_methods;
};

// A class or a metaclass. The core's four words overlay the first four, so loading moves the name and the
// version to words that GCC's runtime kept for itself. Compiled code reads only `isa` and `superclass`.
struct compiled_class {
    struct compiled_class *isa;
    const char *superclass_name, *name_on_arrival;
    long version_on_arrival;
    Class newest_child; // this, `batch` and `older_sibling` belong to load_order.c
    long instance_size;
    struct compiled_ivars *ivars;
    struct compiled_methods *methods;
    void *record; // null until it is loaded; then this structure's own address, until it is realised
    const char *name;
    int32_t version;
    uint32_t batch;
    struct compiled_protocols *protocols;
    Class older_sibling;
};

_Static_assert(sizeof(struct compiled_class) == ABI_CLASS_WORDS * sizeof(void *), "abi_layout.h");
_Static_assert(offsetof(struct compiled_class, record) == ABI_RECORD_WORD * sizeof(void *), "abi_layout.h");

struct compiled_category {
    const char *name, *class_name;
    struct compiled_methods *instance_methods, *class_methods;
    struct compiled_protocols *protocols;
};

// Constant strings, or protocols, that need their class.
struct compiled_constants {
    const char *class_name;
    id objects[]; // ends with nil
};

struct compiled_definitions {
    unsigned long unreliable_selector_count;
    SEL selectors; // NULL, or an array that ends with a null name
    unsigned short class_count, category_count;
    void *items[]; // the classes, the categories, and then NULL or a null-terminated array of constants
};

struct compiled_module {
    unsigned long version, size;
    const char *source_file;
    struct compiled_definitions *definitions;
};

static inline struct compiled_category *category_at(const struct compiled_definitions *definitions,
                                                    size_t index) {
    return definitions->items[definitions->class_count + index];
}

// The two classes that the runtime must know by address.
extern struct objc_class object_class __asm__("_OBJC_CLASS_Object");
extern struct objc_class protocol_class __asm__("_OBJC_CLASS_Protocol");
