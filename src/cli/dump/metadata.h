// The classes, categories and protocols of one binary, as plain data for the output formats.
// Strings point into the file's bytes and may hold anything; they are never NULL unless said.
#pragma once

#include "cli/dump/binary.h"
#include "cli/dump/containers.h"

struct dumped_ivar {
    const char *name, *encoding;
    const char *ownership; // "__weak", "__unsafe_unretained", or NULL for the default.
    uint32_t offset, size;
};

struct dumped_property {
    const char *name, *attributes;
    bool of_class, optional;
};

struct dumped_method {
    const char *selector, *encoding;
    bool of_class, optional;
    const struct dumped_property *property; // The one that this gets or sets, or NULL.
};

// A mention of a class or metaclass. The name is NULL for none, or for a weak import that the linker dropped.
struct class_reference {
    const char *name;
    bool imported;
};

enum declaration_kind { DECLARED_PROTOCOL, DECLARED_CLASS, DECLARED_CATEGORY, DECLARATION_KINDS };

struct declaration {
    enum declaration_kind kind;
    const char *name;
    struct class_reference base; // The superclass of a class, or the class that a category extends.
    struct class_reference root; // The class whose metaclass is the isa of this class's metaclass.
    bool is_root;
    uint32_t instance_size;
    LIST_OF(const char *) protocols;
    LIST_OF(struct dumped_ivar) ivars;
    LIST_OF(struct dumped_property) properties;
    LIST_OF(struct dumped_method) methods;
};

struct metadata {
    const char *path, *processor;
    // Protocols, then classes, then categories, each in link order, except that a superclass comes first.
    LIST_OF(struct declaration) declarations;
};

// On failure the reason is in the binary. Free the metadata either way.
bool metadata_read(struct metadata *metadata, struct binary *binary);
void metadata_free(struct metadata *metadata);
