// An image linked with -lobjc has a descriptor, which no stripping removes. A plug-in that was linked without
// it has only its section headers to go by.
#include "cli/dump/sections.h"

#include "abi/apple/descriptor.h"

#include <inttypes.h>

static const struct {
    const char *name;
    size_t offset_in_descriptor;
} lists[DECLARATION_KINDS] = {
    [DECLARED_PROTOCOL] = {"objc_protolist", offsetof(struct image_descriptor, protocols)},
    [DECLARED_CLASS] = {"objc_classlist", offsetof(struct image_descriptor, classes)},
    [DECLARED_CATEGORY] = {"objc_catlist", offsetof(struct image_descriptor, categories)},
};

static void read_descriptor(struct binary *binary, uint64_t note, struct range *sections) {
    uint64_t descriptor = note + (uint64_t)(int32_t)binary_u32(binary, note);
    uint32_t version = binary_u32(binary, descriptor + offsetof(struct image_descriptor, version));
    if (version != IMAGE_DESCRIPTOR_VERSION)
        binary_fail(binary,
                    "corrupt, or linked by another release of Selkie: its descriptor has version %" PRIu32,
                    version);
    for (size_t kind = 0; kind < DECLARATION_KINDS; kind++) {
        uint64_t bounds = descriptor + lists[kind].offset_in_descriptor;
        uint64_t start = binary_local_pointer(binary, bounds + offsetof(struct section, start));
        uint64_t end = binary_local_pointer(binary, bounds + offsetof(struct section, end));
        sections[kind] = (struct range){start, end - start};
    }
}

static void explain_absence(struct binary *binary) {
    if (binary_names_symbol(binary, "__objc_load"))
        binary_fail(binary, "compiled for GNUstep's Objective-C ABI; only Apple's can be dumped");
    else if (binary_names_symbol(binary, "__objc_exec_class"))
        binary_fail(binary, "compiled for GCC's Objective-C ABI; only Apple's can be dumped");
    else if (binary_names_symbol(binary, "_objc_empty_cache"))
        binary_fail(binary,
                    "linked without -lobjc and stripped of section headers, so its classes cannot be found");
    else
        binary_fail(binary, "it holds no Objective-C metadata");
}

void find_sections(struct binary *binary, struct range sections[DECLARATION_KINDS]) {
    struct range note = binary_note(binary, IMAGE_NOTE_NAME, IMAGE_NOTE_TYPE);
    if (note.size) {
        read_descriptor(binary, note.start, sections);
        return;
    }
    bool found = false;
    for (size_t kind = 0; kind < DECLARATION_KINDS; kind++) {
        sections[kind] = binary_section(binary, lists[kind].name);
        found |= sections[kind].size > 0;
    }
    if (!found) explain_absence(binary);
}
