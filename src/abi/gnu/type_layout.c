// The GNU runtimes' functions on type encodings, over the one parser in model/encoding.c.
//
// In a struct objc_struct_layout, `original_type` is just past the opening bracket, `prev_type` is the
// current field and `type` the next. `record_size` is where the current field starts, and after the last
// where that ends; like `record_align` it counts bits.
#include "abi.h"
#include "abi/gnu/include/objc/type-layout.h"
#include "base/compiler.h"
#include "base/diagnostics.h"

#include <limits.h>
#include <selkie/encoding.h>
#include <string.h>

static _Noreturn void refuse(const char *text, const char *cause) {
    fatal("cannot use the type encoding '%.200s': %s", text ? text : "", cause);
}

static struct selkie_type parse(const char *text) {
    const char *quote = text && *text == '"' ? strchr(text + 1, '"') : NULL;
    struct selkie_type type;
    if (!selkie_type_parse(quote ? quote + 1 : text, &type)) refuse(text, type.error);
    if (type.end == type.code) refuse(text, "a type is missing");
    return type;
}

static struct selkie_type measure(const char *text) {
    struct selkie_type type = parse(text);
    if (ABI_UNSIZED_TYPES_ARE_EMPTY && (type.kind == 'v' || type.layout == SELKIE_LAYOUT_UNKNOWN)) {
        type.size = type.alignment = 0;
        return type;
    }
    if (type.layout == SELKIE_LAYOUT_UNKNOWN) refuse(text, "its size is unknown");
    if (type.size > INT_MAX - sizeof(void *)) refuse(text, "the type is too large");
    if (type.kind == 'v') type.size = 1; // as sizeof(void) is in GNU C
    if (type.kind == 'b')
        type.size = (type.bit_position + type.count) / CHAR_BIT - type.bit_position / CHAR_BIT;
    return type;
}

_OBJC_TYPE_SIZE objc_sizeof_type(const char *text) { return (_OBJC_TYPE_SIZE)measure(text).size; }

_OBJC_TYPE_SIZE objc_alignof_type(const char *text) { return (_OBJC_TYPE_SIZE)measure(text).alignment; }

_OBJC_TYPE_SIZE objc_aligned_size(const char *text) {
    struct selkie_type type = measure(text);
    return (_OBJC_TYPE_SIZE)ROUND_UP(type.size, type.alignment);
}

_OBJC_TYPE_SIZE objc_promoted_size(const char *text) {
    return (_OBJC_TYPE_SIZE)ROUND_UP(measure(text).size, sizeof(void *));
}

// A type need not follow, and one that does need not be well formed.
static struct selkie_type qualified(const char *text) {
    struct selkie_type type;
    selkie_type_parse(text, &type);
    return type;
}

unsigned objc_get_type_qualifiers(const char *text) {
    unsigned found = qualified(text).qualifiers;
    return (found & (SELKIE_QUALIFIER_CONST - 1)) | (found & SELKIE_QUALIFIER_CONST ? _F_CONST : 0);
}

const char *objc_skip_type_qualifiers(const char *text) { return qualified(text).code; }

const char *objc_skip_typespec(const char *text) { return parse(text).end; }

const char *objc_skip_offset(const char *text) {
    text += *text == '+';
    text += *text == '-';
    while (*text >= '0' && *text <= '9') text++;
    return text;
}

const char *objc_skip_argspec(const char *text) { return objc_skip_offset(objc_skip_typespec(text)); }

void objc_layout_structure(const char *text, struct objc_struct_layout *layout) {
    struct selkie_type record = measure(text);
    if (record.kind != '{' && record.kind != '(') refuse(text, "it is not a struct or a union");
    if (record.size > UINT_MAX / CHAR_BIT) refuse(text, "the type is too large");
    *layout = (struct objc_struct_layout){record.code + 1, record.inner, NULL, 0, CHAR_BIT};
}

// The caller's struct has no room for the parser's walk, so that is taken up again at the current field.
static struct selkie_fields resume(const struct objc_struct_layout *layout) {
    struct selkie_type record = {.kind = layout->original_type[-1], .inner = layout->type};
    struct selkie_fields fields = selkie_fields_begin(&record);
    if (layout->prev_type) {
        struct selkie_type current = parse(layout->prev_type);
        fields.bits_used =
            layout->record_size + (current.kind == 'b' ? current.count : current.size * CHAR_BIT);
    }
    return fields;
}

BOOL objc_layout_structure_next_member(struct objc_struct_layout *layout) {
    struct selkie_fields fields = resume(layout);
    if (!selkie_fields_next(&fields)) {
        if (layout->prev_type) layout->record_size = (unsigned)fields.bits_used;
        layout->prev_type = NULL;
        return NO;
    }
    layout->prev_type = fields.type.start;
    layout->type = fields.type.end;
    layout->record_size = (unsigned)(fields.offset * CHAR_BIT + fields.bit);
    if (fields.type.alignment * CHAR_BIT > layout->record_align)
        layout->record_align = (unsigned)fields.type.alignment * CHAR_BIT;
    return YES;
}

void objc_layout_structure_get_info(struct objc_struct_layout *layout, unsigned *offset, unsigned *alignment,
                                    const char **type) {
    if (offset) *offset = layout->record_size / CHAR_BIT;
    if (alignment) *alignment = layout->record_align / CHAR_BIT;
    if (type) *type = layout->prev_type;
}

void objc_layout_finish_structure(struct objc_struct_layout *layout, unsigned *size, unsigned *alignment) {
    struct selkie_type record = measure(layout->original_type - 1);
    if (size) *size = (unsigned)record.size;
    if (alignment) *alignment = (unsigned)record.alignment;
}
