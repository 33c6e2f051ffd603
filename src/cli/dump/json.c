// The JSON format. Every object of one kind has the same keys, and each member takes one line.
#include "base/quote.h"
#include "cli/dump/formats.h"
#include "cli/dump/members.h"

#include <inttypes.h>
#include <stdlib.h>

#define NEXT_KEY ",\n      "

struct writer {
    FILE *out;
    FILE *source; // A member's Objective-C declaration is written here, then quoted.
    char *source_text;
    size_t source_size;
};

static const char *boolean(bool value) { return value ? "true" : "false"; }

static void write_string(FILE *out, const char *before, const char *key, const char *value) {
    fprintf(out, "%s\"%s\": ", before, key);
    quote_json(out, value);
}

static void begin_member(FILE *out, size_t index, const char *key, const char *name) {
    write_string(out, index ? ",\n        {" : "\n        {", key, name);
}

static void end_member(struct writer *writer) {
    fputc('\0', writer->source);
    allocated(fflush(writer->source) == 0 ? writer->source_text : NULL);
    write_string(writer->out, ", ", "declaration", writer->source_text);
    fputc('}', writer->out);
    fseek(writer->source, 0, SEEK_SET);
}

static void end_members(FILE *out, size_t count) { fputs(count ? "\n      ]" : "]", out); }

static void write_ivars(struct writer *writer, const struct declaration *declaration) {
    fputs(NEXT_KEY "\"ivars\": [", writer->out);
    for (size_t i = 0; i < declaration->ivars.count; i++) {
        const struct dumped_ivar *ivar = &declaration->ivars.items[i];
        begin_member(writer->out, i, "name", ivar->name);
        write_string(writer->out, ", ", "encoding", ivar->encoding);
        fprintf(writer->out, ", \"offset\": %" PRIu32 ", \"size\": %" PRIu32, ivar->offset, ivar->size);
        write_ivar(writer->source, ivar);
        end_member(writer);
    }
    end_members(writer->out, declaration->ivars.count);
}

static void write_scope(FILE *out, bool of_class, bool optional) {
    fprintf(out, ", \"class\": %s, \"optional\": %s", boolean(of_class), boolean(optional));
}

static void write_properties(struct writer *writer, const struct declaration *declaration) {
    fputs(NEXT_KEY "\"properties\": [", writer->out);
    for (size_t i = 0; i < declaration->properties.count; i++) {
        const struct dumped_property *property = &declaration->properties.items[i];
        begin_member(writer->out, i, "name", property->name);
        write_string(writer->out, ", ", "attributes", property->attributes);
        write_scope(writer->out, property->of_class, property->optional);
        write_property(writer->source, property);
        end_member(writer);
    }
    end_members(writer->out, declaration->properties.count);
}

static void write_methods(struct writer *writer, const struct declaration *declaration) {
    fputs(NEXT_KEY "\"methods\": [", writer->out);
    for (size_t i = 0; i < declaration->methods.count; i++) {
        const struct dumped_method *method = &declaration->methods.items[i];
        begin_member(writer->out, i, "selector", method->selector);
        write_string(writer->out, ", ", "encoding", method->encoding);
        write_scope(writer->out, method->of_class, method->optional);
        write_method(writer->source, method);
        end_member(writer);
    }
    end_members(writer->out, declaration->methods.count);
}

static void write_base(FILE *out, const char *key, struct class_reference base) {
    write_string(out, NEXT_KEY, key, base.name);
    fprintf(out, NEXT_KEY "\"%s_imported\": %s", key, boolean(base.imported));
}

static void write_declaration(struct writer *writer, const struct declaration *declaration) {
    FILE *out = writer->out;
    write_string(out, "\n    {\n      ", "name", declaration->name);
    if (declaration->kind == DECLARED_CATEGORY) write_base(out, "class", declaration->base);
    if (declaration->kind == DECLARED_CLASS) {
        write_base(out, "superclass", declaration->base);
        fprintf(out, NEXT_KEY "\"instance_size\": %" PRIu32, declaration->instance_size);
        write_ivars(writer, declaration);
    }
    fputs(NEXT_KEY "\"protocols\": [", out);
    for (size_t i = 0; i < declaration->protocols.count; i++) {
        if (i) fputs(", ", out);
        quote_json(out, declaration->protocols.items[i]);
    }
    fputc(']', out);
    write_properties(writer, declaration);
    write_methods(writer, declaration);
    fputs("\n    }", out);
}

void write_json(FILE *out, const struct metadata *metadata) {
    static const char *const keys[DECLARATION_KINDS] = {
        [DECLARED_PROTOCOL] = "protocols", [DECLARED_CLASS] = "classes", [DECLARED_CATEGORY] = "categories"};
    struct writer writer = {.out = out};
    writer.source = allocated(open_memstream(&writer.source_text, &writer.source_size));
    write_string(out, "{\n  ", "file", metadata->path);
    write_string(out, ",\n  ", "processor", metadata->processor);
    for (enum declaration_kind kind = 0; kind < DECLARATION_KINDS; kind++) {
        fprintf(out, ",\n  \"%s\": [", keys[kind]);
        size_t written = 0;
        for (size_t i = 0; i < metadata->declarations.count; i++) {
            if (metadata->declarations.items[i].kind != kind) continue;
            if (written++) fputc(',', out);
            write_declaration(&writer, &metadata->declarations.items[i]);
        }
        fputs(written ? "\n  ]" : "]", out);
    }
    fputs("\n}\n", out);
    fclose(writer.source);
    free(writer.source_text);
}
