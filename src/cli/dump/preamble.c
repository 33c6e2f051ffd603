// Walks every type in a file, and declares what they mention. A struct is listed after the structs that it
// contains, in the most detailed of its encodings: only an ivar's has the names of the fields.
#include "cli/dump/preamble.h"

#include "base/quote.h"
#include "cli/dump/property.h"

#include <stdlib.h>

struct ordered_names {
    struct name_set set;
    LIST_OF(struct span) list;
};

struct mentions {
    struct ordered_names classes, protocols;
    bool unknown_type, unknown_function, unknown_block;
    struct name_set tags; // Numbered as `records` is.
    LIST_OF(struct selkie_type) records;
    struct ordered_names opaque_tags[2]; // Of structs, then of unions.
};

static void note_type(struct mentions *mentions, const struct selkie_type *type);

static void note_name(struct ordered_names *names, struct span name) {
    if (name.length && name_set_add(&names->set, name, 0)) LIST_ADD(names->list, name);
}

static void note_object(struct mentions *mentions, const struct selkie_type *type) {
    struct span name = class_of_object(type);
    note_name(&mentions->classes, name);
    while ((name = next_protocol(type, name)).length) note_name(&mentions->protocols, name);
}

static void note_signature(struct mentions *mentions, const char *encoding) {
    struct selkie_signature signature = selkie_signature_begin(encoding);
    // The second type is the receiver, which is never written.
    for (size_t index = 0; selkie_signature_next(&signature); index++)
        if (index != 1) note_type(mentions, &signature.type);
    if (signature.type.error) mentions->unknown_type = true;
}

static void note_record(struct mentions *mentions, const struct selkie_type *record) {
    struct span tag = {record->name, record->name_length};
    // A C++ template's innards would bury the rest, and could not be declared anyway.
    if (memchr(tag.text, '<', tag.length)) return;

    bool has_fields = false;
    for (struct selkie_fields fields = selkie_fields_begin(record); selkie_fields_next(&fields);
         has_fields = true)
        note_type(mentions, &fields.type);
    if (!is_tagged_record(record)) return;
    if (!has_fields) {
        note_name(&mentions->opaque_tags[record->kind == '('], tag);
        return;
    }
    size_t number = name_set_number(&mentions->tags, tag);
    if (number >= mentions->records.count) {
        name_set_add(&mentions->tags, tag, mentions->records.count);
        LIST_ADD(mentions->records, *record);
    } else if (*record->inner == '"') {
        mentions->records.items[number] = *record;
    }
}

static void note_type(struct mentions *mentions, const struct selkie_type *type) {
    struct selkie_type element;
    if (type->is_block && type->inner)
        note_signature(mentions, type->inner);
    else if (type->is_block)
        mentions->unknown_block = true;
    else if (type->kind == '@')
        note_object(mentions, type);
    else if (type->kind == '{' || type->kind == '(')
        note_record(mentions, type);
    else if (is_function_pointer(type))
        mentions->unknown_function = true;
    else if (selkie_type_element(type, &element))
        note_type(mentions, &element);
    else if (type->kind == '?' || type->kind == '^')
        mentions->unknown_type = true;
}

static void note_members(struct mentions *mentions, const struct declaration *declaration) {
    for (size_t i = 0; i < declaration->ivars.count; i++) {
        struct selkie_type type = decode_type(declaration->ivars.items[i].encoding);
        note_type(mentions, &type);
    }
    for (size_t i = 0; i < declaration->properties.count; i++) {
        struct property_traits traits = property_traits(declaration->properties.items[i].attributes);
        note_type(mentions, &traits.type);
    }
    for (size_t i = 0; i < declaration->methods.count; i++)
        note_signature(mentions, declaration->methods.items[i].encoding);
}

// Writes and frees the names, but for those in `defined`.
static void flush_names(FILE *out, const char *keyword, struct ordered_names *names,
                        const struct name_set *defined) {
    size_t written = 0;
    for (size_t i = 0; i < names->list.count; i++) {
        struct span name = names->list.items[i];
        if (defined && name_set_number(defined, name) != NAME_ABSENT) continue;
        fprintf(out, "%s%s ", written++ ? "" : "\n", keyword);
        quote_plain_part(out, name.text, name.length);
        fputs(";\n", out);
    }
    free(names->list.items);
    name_set_free(&names->set);
}

static void write_stand_ins(FILE *out, const struct mentions *mentions) {
    if (mentions->unknown_type || mentions->unknown_function || mentions->unknown_block)
        fputs("\n// The compiler did not record these types.\n", out);
    if (mentions->unknown_type) fputs("typedef struct {} " UNKNOWN_TYPE_NAME ";\n", out);
    if (mentions->unknown_function) fputs("typedef void " UNKNOWN_FUNCTION_NAME "();\n", out);
    if (mentions->unknown_block) fputs("typedef void (^" UNKNOWN_BLOCK_NAME ")();\n", out);
}

void write_preamble(FILE *out, const struct metadata *metadata) {
    struct mentions mentions = {0};
    for (size_t i = 0; i < metadata->declarations.count; i++)
        note_members(&mentions, &metadata->declarations.items[i]);

    flush_names(out, "@class", &mentions.classes, NULL);
    flush_names(out, "@protocol", &mentions.protocols, NULL);
    write_stand_ins(out, &mentions);
    flush_names(out, "struct", &mentions.opaque_tags[0], &mentions.tags);
    flush_names(out, "union", &mentions.opaque_tags[1], &mentions.tags);
    for (size_t i = 0; i < mentions.records.count; i++) {
        fputc('\n', out);
        write_record_name(out, &mentions.records.items[i]);
        fputs(" {", out);
        write_fields(out, &mentions.records.items[i], "\n    ");
        fputs("\n};\n", out);
    }
    free(mentions.records.items);
    name_set_free(&mentions.tags);
}
