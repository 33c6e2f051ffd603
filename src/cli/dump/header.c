// The default format: an Objective-C header. What the language has no syntax for goes in comments.
#include "base/quote.h"
#include "cli/dump/formats.h"
#include "cli/dump/members.h"
#include "cli/dump/preamble.h"
#include "cli/dump/property.h"

#include <inttypes.h>

static void write_base(FILE *out, const struct declaration *declaration) {
    quote_plain(out, declaration->base.name ? declaration->base.name : "MissingWeakClass");
}

static void write_title(FILE *out, const struct declaration *declaration) {
    fputs(declaration->kind == DECLARED_PROTOCOL ? "@protocol " : "@interface ", out);
    if (declaration->kind == DECLARED_CATEGORY) {
        write_base(out, declaration);
        fputs(" (", out);
        quote_plain(out, declaration->name);
        fputc(')', out);
    } else {
        quote_plain(out, declaration->name);
    }
    if (declaration->kind == DECLARED_CLASS && !declaration->is_root) {
        fputs(" : ", out);
        write_base(out, declaration);
    }
    for (size_t i = 0; i < declaration->protocols.count; i++) {
        fputs(i ? ", " : " <", out);
        quote_plain(out, declaration->protocols.items[i]);
    }
    if (declaration->protocols.count) fputc('>', out);
}

static void write_ivars(FILE *out, const struct declaration *declaration) {
    if (!declaration->ivars.count) return;
    fputs(" {\n", out);
    for (size_t i = 0; i < declaration->ivars.count; i++) {
        fputs("    ", out);
        write_ivar(out, &declaration->ivars.items[i]);
        fprintf(out, " // offset %" PRIu32 "\n", declaration->ivars.items[i].offset);
    }
    fputc('}', out);
}

static void write_property_line(FILE *out, const struct dumped_property *property) {
    write_property(out, property);
    struct property_traits traits = property_traits(property->attributes);
    if (traits.dynamic) {
        fputs(" // @dynamic", out);
    } else if (traits.ivar.length) {
        fputs(" // in ", out);
        quote_plain_part(out, traits.ivar.text, traits.ivar.length);
    }
    fputc('\n', out);
}

static void write_method_line(FILE *out, const struct dumped_method *method) {
    // The compiler's own methods, such as .cxx_destruct, have names that no source can declare.
    if (method->selector[0] == '.') fputs("// ", out);
    write_method(out, method);
    fputc('\n', out);
}

static void write_members(FILE *out, const struct declaration *declaration, bool optional) {
    for (size_t i = 0; i < declaration->properties.count; i++)
        if (declaration->properties.items[i].optional == optional)
            write_property_line(out, &declaration->properties.items[i]);
    for (size_t i = 0; i < declaration->methods.count; i++)
        if (declaration->methods.items[i].optional == optional)
            write_method_line(out, &declaration->methods.items[i]);
}

// An optional property implies an optional getter.
static bool has_optional_members(const struct declaration *declaration) {
    for (size_t i = 0; i < declaration->methods.count; i++)
        if (declaration->methods.items[i].optional) return true;
    return false;
}

static void write_declaration(FILE *out, const struct declaration *declaration) {
    fputs(declaration->is_root ? "\n__attribute__((objc_root_class))\n" : "\n", out);
    write_title(out, declaration);
    write_ivars(out, declaration);
    fputc('\n', out);
    write_members(out, declaration, false);
    if (has_optional_members(declaration)) {
        fputs("@optional\n", out);
        write_members(out, declaration, true);
    }
    fputs("@end\n", out);
}

static void write_imports(FILE *out, const struct metadata *metadata) {
    struct name_set imports = {0};
    for (size_t i = 0; i < metadata->declarations.count; i++) {
        struct class_reference base = metadata->declarations.items[i].base;
        if (!base.imported || !name_set_add(&imports, span_of(base.name), 0)) continue;
        fputs(imports.count == 1 ? "// Builds on classes from other files: " : ", ", out);
        quote_plain(out, base.name);
    }
    if (imports.count) fputc('\n', out);
    name_set_free(&imports);
}

void write_header(FILE *out, const struct metadata *metadata) {
    fputs("// ", out);
    quote_plain(out, metadata->path);
    fprintf(out, " (%s)\n", metadata->processor);
    if (!metadata->declarations.count) fputs("// It defines no class, category or protocol.\n", out);
    write_imports(out, metadata);
    write_preamble(out, metadata);
    for (size_t i = 0; i < metadata->declarations.count; i++)
        write_declaration(out, &metadata->declarations.items[i]);
}
