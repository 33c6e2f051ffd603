// The structures that clang writes for Apple's ABI. All are writable, apart from some ivar offsets.
// Methods, ivars and properties are the core's own structures, so the runtime uses them in place.
#pragma once

#include "model/class.h"

// The head of a list of methods, ivars or properties; the entries follow it.
struct compiled_list {
    uint32_t entry_size, count;
};

struct compiled_protocol_list {
    uintptr_t count;
    Protocol *protocols[];
};

enum {
    COMPILED_META = 1 << 0,
    COMPILED_ROOT = 1 << 1,
    COMPILED_WITH_ARC = 1 << 7,
    COMPILED_WEAK_WITHOUT_ARC = 1 << 9,
};

// What a class's last word points to until it is realised.
struct compiled_class {
    uint32_t flags, instance_start, instance_size, reserved;
    union {
        const uint8_t *strong_layout;
        Class owner; // in a metaclass: null until the loader has registered the class
    };
    const char *name;
    struct compiled_list *methods;
    struct compiled_protocol_list *protocols;
    struct compiled_list *ivars;
    const uint8_t *weak_layout;
    struct compiled_list *properties;
};

struct compiled_category {
    const char *name;
    Class cls;
    struct compiled_list *instance_methods, *class_methods;
    struct compiled_protocol_list *protocols;
    struct compiled_list *instance_properties, *class_properties;
};

struct compiled_protocol {
    Class isa;
    const char *name;
    struct compiled_protocol_list *protocols;
    struct compiled_list *methods[4]; // required then optional; in each, instance then class
    struct compiled_list *instance_properties;
    uint32_t size, flags;
    const char **extended_types; // one for each method, in the order above
    const char *demangled_name;
    struct compiled_list *class_properties;
};

static inline uint32_t compiled_count(const struct compiled_list *list) { return list ? list->count : 0; }
static inline void *compiled_entries(struct compiled_list *list) { return list ? list + 1 : NULL; }

// NULL for a class made at run time. Needs runtime_lock unless the class is realised.
static inline struct compiled_class *compiled_class_of(Class cls) {
    return class_has(cls, CLASS_REALIZED) ? class_record(cls)->compiled : *class_record_word(cls);
}

// The IMP of the list's "load", or NULL.
IMP compiled_load_method(struct compiled_list *methods);

// The two classes that the runtime must know by address.
extern struct objc_class nsobject_class __asm__("OBJC_CLASS_$_NSObject");
extern struct objc_class protocol_class __asm__("OBJC_CLASS_$_Protocol");
