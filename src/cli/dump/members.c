// The syntax of members, shared by the header and JSON formats. A member with a malformed encoding is still
// written, with unknown types.
#include "cli/dump/members.h"

#include "base/quote.h"
#include "cli/dump/property.h"

void write_ivar(FILE *out, const struct dumped_ivar *ivar) {
    struct selkie_type type = (ivar->size ? decode_type : decode_flexible_array)(ivar->encoding);
    if (ivar->ownership) fprintf(out, "%s ", ivar->ownership);
    write_variable(out, &type, span_of(ivar->name));
    fputc(';', out);
}

void write_property(FILE *out, const struct dumped_property *property) {
    struct property_traits traits = property_traits(property->attributes);
    bool is_managed = traits.copy || traits.strong || traits.weak;
    const struct {
        bool present;
        const char *keyword;
        struct span value;
    } attributes[] = {
        {property->of_class, "class", {0}},
        {traits.nonatomic, "nonatomic", {0}},
        {traits.readonly, "readonly", {0}},
        {traits.copy, "copy", {0}},
        {traits.strong, "strong", {0}},
        {traits.weak, "weak", {0}},
        {traits.type.kind == '@' && !is_managed && !traits.readonly, "assign", {0}},
        {traits.getter.length > 0, "getter=", traits.getter},
        {traits.setter.length > 0, "setter=", traits.setter},
    };
    fputs("@property ", out);
    size_t written = 0;
    for (size_t i = 0; i < sizeof attributes / sizeof *attributes; i++) {
        if (!attributes[i].present) continue;
        fprintf(out, "%s%s", written++ ? ", " : "(", attributes[i].keyword);
        if (attributes[i].value.length)
            quote_plain_part(out, attributes[i].value.text, attributes[i].value.length);
    }
    if (written) fputs(") ", out);
    write_variable(out, &traits.type, span_of(property->name));
    fputc(';', out);
}

// A class's encodings of its methods name no classes, but those of its properties do.
static struct selkie_type refined(struct selkie_type type, const struct dumped_property *property) {
    if (!property || type.kind != '@' || type.is_block) return type;
    struct selkie_type declared = property_traits(property->attributes).type;
    return declared.kind == '@' ? declared : type;
}

static void write_method_type(FILE *out, struct selkie_type type) {
    bool is_in = type.qualifiers & SELKIE_QUALIFIER_IN, is_out = type.qualifiers & SELKIE_QUALIFIER_OUT;
    fputc('(', out);
    if (is_in || is_out) fprintf(out, "%s%s ", is_in ? "in" : "", is_out ? "out" : "");
    if (type.qualifiers & SELKIE_QUALIFIER_BYCOPY) fputs("bycopy ", out);
    if (type.qualifiers & SELKIE_QUALIFIER_BYREF) fputs("byref ", out);
    if (type.qualifiers & SELKIE_QUALIFIER_ONEWAY) fputs("oneway ", out);
    write_variable(out, &type, span_of(""));
    fputc(')', out);
}

void write_method(FILE *out, const struct dumped_method *method) {
    struct selkie_signature signature = selkie_signature_begin(method->encoding);
    fputs(method->of_class ? "+ " : "- ", out);
    write_method_type(out, refined(next_type(&signature), method->property));
    next_type(&signature); // self
    next_type(&signature); // _cmd
    const char *part = method->selector;
    size_t argument = 0;
    for (const char *colon; (colon = strchr(part, ':')); part = colon + 1) {
        quote_plain_part(out, part, (size_t)(colon - part) + 1);
        write_method_type(out, refined(next_type(&signature), argument ? NULL : method->property));
        fprintf(out, "arg%zu%s", ++argument, colon[1] ? " " : "");
    }
    quote_plain(out, part);
    fputc(';', out);
}
