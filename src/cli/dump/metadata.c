// Reads the records that clang wrote (abi/apple/compiled.h) out of a binary, by their addresses.
//
// No two records share a list, so the entries of all lists together fit in the file. Holding a file to that
// bounds the time and memory that any counts in it can cost.
#include "cli/dump/metadata.h"

#include "abi/apple/compiled.h"
#include "cli/dump/order.h"
#include "cli/dump/property.h"
#include "cli/dump/sections.h"

#include <inttypes.h>
#include <stdlib.h>

#define AT(address, record, field) ((address) + offsetof(struct record, field))

enum { WORD = sizeof(uint64_t) };

struct reader {
    struct binary *binary;
    uint64_t unclaimed_bytes;
    struct declaration *declaration; // The one being read.
};

// A walk over the entries of a list. It ends early if the binary fails.
struct entries {
    uint64_t address, stride, remaining;
};

static struct entries claim_entries(struct reader *reader, uint64_t first, uint64_t stride, uint64_t count) {
    if (count > reader->unclaimed_bytes / stride) {
        binary_fail(reader->binary, "corrupt: the list at address 0x%" PRIx64 " is too long for the file",
                    first);
        return (struct entries){0};
    }
    reader->unclaimed_bytes -= count * stride;
    return (struct entries){first - stride, stride, count};
}

static bool next_entry(struct reader *reader, struct entries *entries) {
    if (!entries->remaining || binary_failed(reader->binary)) return false;
    entries->remaining--;
    entries->address += entries->stride;
    return true;
}

static struct entries entries_at(struct reader *reader, uint64_t field, size_t entry_size) {
    uint64_t list = binary_local_pointer(reader->binary, field);
    if (!list) return (struct entries){0};
    if (binary_u32(reader->binary, AT(list, compiled_list, entry_size)) != entry_size)
        binary_fail(reader->binary,
                    "corrupt: the list at address 0x%" PRIx64 " has entries of the wrong size", list);
    return claim_entries(reader, list + sizeof(struct compiled_list), entry_size,
                         binary_u32(reader->binary, AT(list, compiled_list, count)));
}

static const char *string_at(struct reader *reader, uint64_t field) {
    return binary_string(reader->binary, binary_local_pointer(reader->binary, field));
}

static void read_methods(struct reader *reader, uint64_t field, bool of_class, bool optional) {
    for (struct entries list = entries_at(reader, field, sizeof(struct objc_method));
         next_entry(reader, &list);)
        LIST_ADD(reader->declaration->methods,
                 (struct dumped_method){string_at(reader, AT(list.address, objc_method, key)),
                                        string_at(reader, AT(list.address, objc_method, types)), of_class,
                                        optional, NULL});
}

static void read_properties(struct reader *reader, uint64_t field, bool of_class) {
    for (struct entries list = entries_at(reader, field, sizeof(struct objc_property));
         next_entry(reader, &list);)
        LIST_ADD(reader->declaration->properties,
                 (struct dumped_property){string_at(reader, AT(list.address, objc_property, name)),
                                          string_at(reader, AT(list.address, objc_property, attributes)),
                                          of_class, false});
}

static void read_adopted_protocols(struct reader *reader, uint64_t field) {
    uint64_t head = binary_local_pointer(reader->binary, field);
    if (!head) return;
    uint64_t count = binary_u64(reader->binary, AT(head, compiled_protocol_list, count));
    for (struct entries list =
             claim_entries(reader, AT(head, compiled_protocol_list, protocols), WORD, count);
         next_entry(reader, &list);) {
        uint64_t protocol = binary_local_pointer(reader->binary, list.address);
        LIST_ADD(reader->declaration->protocols, string_at(reader, AT(protocol, compiled_protocol, name)));
    }
}

// A layout marks words of an instance. Each byte skips as many as its high half says, then marks its low
// half.
struct layout {
    const unsigned char *next;
    uint64_t start, end; // The current run of marked bytes.
};

static struct layout layout_at(struct reader *reader, uint64_t field, uint64_t instance_start) {
    const char *bytes = binary_local_pointer(reader->binary, field) ? string_at(reader, field) : "";
    uint64_t start = (instance_start + WORD - 1) / WORD * WORD;
    return (struct layout){(const unsigned char *)bytes, start, start};
}

// Offsets must not decrease from one call to the next.
static bool layout_marks(struct layout *layout, uint64_t offset) {
    for (; layout->end <= offset && *layout->next; layout->next++) {
        layout->start = layout->end + (uint64_t)(*layout->next >> 4) * WORD;
        layout->end = layout->start + (uint64_t)(*layout->next & 0xf) * WORD;
    }
    return layout->start <= offset && offset < layout->end;
}

static void read_ivars(struct reader *reader, uint64_t contents) {
    struct binary *binary = reader->binary;
    bool uses_arc = binary_u32(binary, AT(contents, compiled_class, flags)) & COMPILED_WITH_ARC;
    uint32_t start = binary_u32(binary, AT(contents, compiled_class, instance_start));
    struct layout strong = layout_at(reader, AT(contents, compiled_class, strong_layout), start);
    struct layout weak = layout_at(reader, AT(contents, compiled_class, weak_layout), start);
    for (struct entries list =
             entries_at(reader, AT(contents, compiled_class, ivars), sizeof(struct objc_ivar));
         next_entry(reader, &list);) {
        struct dumped_ivar ivar = {
            .name = string_at(reader, AT(list.address, objc_ivar, name)),
            .encoding = string_at(reader, AT(list.address, objc_ivar, types)),
            .offset = binary_u32(binary, binary_local_pointer(binary, AT(list.address, objc_ivar, offset))),
            .size = binary_u32(binary, AT(list.address, objc_ivar, size)),
        };
        if (ivar.size && layout_marks(&weak, ivar.offset))
            ivar.ownership = "__weak";
        else if (uses_arc && ivar.encoding[0] == '@' && !layout_marks(&strong, ivar.offset))
            ivar.ownership = "__unsafe_unretained";
        LIST_ADD(reader->declaration->ivars, ivar);
    }
}

// The word after the part that all flavours share leads to the rest.
static uint64_t contents_of(struct reader *reader, uint64_t cls) {
    return binary_local_pointer(reader->binary, cls + sizeof(struct objc_class));
}

// `prefix` is what clang puts before the class's name in the symbol.
static struct class_reference class_at(struct reader *reader, uint64_t field, const char *prefix) {
    struct pointer cls = binary_pointer(reader->binary, field);
    if (cls.address)
        return (struct class_reference){
            string_at(reader, AT(contents_of(reader, cls.address), compiled_class, name)), false};
    if (!cls.import) return (struct class_reference){0};
    if (strncmp(cls.import, prefix, strlen(prefix)) == 0)
        return (struct class_reference){cls.import + strlen(prefix), true};
    binary_fail(reader->binary, "corrupt: the symbol at address 0x%" PRIx64 " is not a class", field);
    return (struct class_reference){0};
}

static void read_class(struct reader *reader, uint64_t cls) {
    struct declaration *declaration = reader->declaration;
    uint64_t metaclass = binary_local_pointer(reader->binary, AT(cls, objc_class, isa));
    uint64_t contents = contents_of(reader, cls), meta_contents = contents_of(reader, metaclass);
    declaration->name = string_at(reader, AT(contents, compiled_class, name));
    declaration->base = class_at(reader, AT(cls, objc_class, superclass), "OBJC_CLASS_$_");
    declaration->root = class_at(reader, AT(metaclass, objc_class, isa), "OBJC_METACLASS_$_");
    declaration->is_root = binary_u32(reader->binary, AT(contents, compiled_class, flags)) & COMPILED_ROOT;
    declaration->instance_size = binary_u32(reader->binary, AT(contents, compiled_class, instance_size));
    read_adopted_protocols(reader, AT(contents, compiled_class, protocols));
    read_ivars(reader, contents);
    read_properties(reader, AT(meta_contents, compiled_class, properties), true);
    read_properties(reader, AT(contents, compiled_class, properties), false);
    read_methods(reader, AT(meta_contents, compiled_class, methods), true, false);
    read_methods(reader, AT(contents, compiled_class, methods), false, false);
}

static void read_category(struct reader *reader, uint64_t category) {
    reader->declaration->name = string_at(reader, AT(category, compiled_category, name));
    reader->declaration->base = class_at(reader, AT(category, compiled_category, cls), "OBJC_CLASS_$_");
    read_adopted_protocols(reader, AT(category, compiled_category, protocols));
    read_properties(reader, AT(category, compiled_category, class_properties), true);
    read_properties(reader, AT(category, compiled_category, instance_properties), false);
    read_methods(reader, AT(category, compiled_category, class_methods), true, false);
    read_methods(reader, AT(category, compiled_category, instance_methods), false, false);
}

// A protocol has a second encoding of each method, with class names and the signatures of blocks.
static void use_extended_types(struct reader *reader, uint64_t field) {
    uint64_t types = binary_local_pointer(reader->binary, field);
    for (size_t i = 0; types && i < reader->declaration->methods.count; i++)
        reader->declaration->methods.items[i].encoding = string_at(reader, types + i * WORD);
}

static void read_protocol(struct reader *reader, uint64_t protocol) {
    reader->declaration->name = string_at(reader, AT(protocol, compiled_protocol, name));
    read_adopted_protocols(reader, AT(protocol, compiled_protocol, protocols));
    read_properties(reader, AT(protocol, compiled_protocol, class_properties), true);
    read_properties(reader, AT(protocol, compiled_protocol, instance_properties), false);
    read_methods(reader, AT(protocol, compiled_protocol, methods[0]), false, false);
    read_methods(reader, AT(protocol, compiled_protocol, methods[1]), true, false);
    read_methods(reader, AT(protocol, compiled_protocol, methods[2]), false, true);
    read_methods(reader, AT(protocol, compiled_protocol, methods[3]), true, true);
    use_extended_types(reader, AT(protocol, compiled_protocol, extended_types));
}

static void read_section(struct reader *reader, struct metadata *metadata, enum declaration_kind kind,
                         struct range section) {
    static void (*const read_record[DECLARATION_KINDS])(struct reader *,
                                                        uint64_t) = {[DECLARED_PROTOCOL] = read_protocol,
                                                                     [DECLARED_CLASS] = read_class,
                                                                     [DECLARED_CATEGORY] = read_category};
    size_t first = metadata->declarations.count;
    for (struct entries list = claim_entries(reader, section.start, WORD, section.size / WORD);
         next_entry(reader, &list);) {
        uint64_t record = binary_local_pointer(reader->binary, list.address);
        if (!record)
            binary_fail(reader->binary, "corrupt: a null pointer at address 0x%" PRIx64, list.address);
        struct declaration declaration = {.kind = kind};
        reader->declaration = &declaration;
        read_record[kind](reader, record);
        reader->declaration = NULL;
        link_accessors(&declaration);
        LIST_ADD(metadata->declarations, declaration);
    }
    if (kind == DECLARED_CLASS && metadata->declarations.count > first)
        put_superclasses_first(reader->binary, metadata->declarations.items + first,
                               metadata->declarations.count - first);
}

bool metadata_read(struct metadata *metadata, struct binary *binary) {
    metadata->processor = binary_processor_name(binary);
    struct range sections[DECLARATION_KINDS];
    find_sections(binary, sections);
    struct reader reader = {.binary = binary, .unclaimed_bytes = binary->size};
    for (enum declaration_kind kind = 0; kind < DECLARATION_KINDS; kind++)
        read_section(&reader, metadata, kind, sections[kind]);
    return !binary_failed(binary);
}

void metadata_free(struct metadata *metadata) {
    for (size_t i = 0; i < metadata->declarations.count; i++) {
        struct declaration *declaration = &metadata->declarations.items[i];
        free(declaration->protocols.items);
        free(declaration->ivars.items);
        free(declaration->properties.items);
        free(declaration->methods.items);
    }
    free(metadata->declarations.items);
}
