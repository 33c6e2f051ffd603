// Flattens a type into its scalars, so that unions, arrays and bit-fields need no special treatment
// afterwards.
#include "model/value_contents.h"

#include <string.h>

struct survey {
    struct value_contents *contents;
    bool is_mixed; // the scalars so far are not all of one floating type
};

static void note_scalar(struct survey *survey, char kind, size_t offset, size_t size) {
    if (size == 0) return;
    struct value_contents *contents = survey->contents;
    unsigned char held = kind == 'D' ? HOLDS_LONG_DOUBLE : strchr("fd", kind) ? HOLDS_FLOAT : HOLDS_INTEGER;
    for (size_t word = offset / 8; word * 8 < offset + size && word < sizeof contents->holds; word++)
        contents->holds[word] |= held;
    survey->is_mixed |= held == HOLDS_INTEGER || (contents->float_size && contents->float_size != size);
    contents->float_size = survey->is_mixed ? 0 : size;
}

static bool survey_type(struct survey *survey, const struct selkie_type *type, size_t offset);

static bool survey_fields(struct survey *survey, const struct selkie_type *record, size_t offset) {
    for (struct selkie_fields field = selkie_fields_begin(record); selkie_fields_next(&field);) {
        if (field.type.kind == 'b')
            note_scalar(survey, 'b', offset + field.offset,
                        field.type.count ? (field.bit + field.type.count + 7) / 8 : 0);
        else if (!survey_type(survey, &field.type, offset + field.offset))
            return false;
    }
    return true;
}

static bool survey_elements(struct survey *survey, const struct selkie_type *array, size_t offset) {
    struct selkie_type element;
    if (!selkie_type_element(array, &element)) return false;
    for (size_t i = 0; i < array->count && element.size > 0; i++)
        if (!survey_type(survey, &element, offset + i * element.size)) return false;
    return true;
}

static bool survey_type(struct survey *survey, const struct selkie_type *type, size_t offset) {
    switch (type->kind) {
    case '{':
    case '(': return survey_fields(survey, type, offset);
    case '[':
    case 'j': return survey_elements(survey, type, offset);
    case '!':               // how a vector travels depends on the compiler's options
    case 'b': return false; // only a field can be a bit-field
    default: note_scalar(survey, type->kind, offset, type->size); return true;
    }
}

bool value_contents_of(const struct selkie_type *type, struct value_contents *contents) {
    *contents = (struct value_contents){0};
    if (type->layout == SELKIE_LAYOUT_UNKNOWN || type->kind == '!') return false;
    return type->size > LARGEST_IN_REGISTERS || survey_type(&(struct survey){.contents = contents}, type, 0);
}
