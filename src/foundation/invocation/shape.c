// Flattens a type into the scalars that it holds, so that unions, arrays and bit-fields, none of
// which libffi can describe, need no special treatment afterwards.
#include "foundation/invocation/shape.h"
#include <string.h>

typedef struct {
    Shape *shape;
    bool is_mixed; // The members so far are not all of one floating type.
} Survey;

static ffi_type *integer_type(size_t size, bool is_signed) {
    switch (size) {
    case 1: return is_signed ? &ffi_type_sint8 : &ffi_type_uint8;
    case 2: return is_signed ? &ffi_type_sint16 : &ffi_type_uint16;
    case 4: return is_signed ? &ffi_type_sint32 : &ffi_type_uint32;
    default: return &ffi_type_uint64;
    }
}

static ffi_type *scalar_type(const struct selkie_type *type) {
    switch (type->kind) {
    case 'v': return &ffi_type_void;
    case 'f': return &ffi_type_float;
    case 'd': return &ffi_type_double;
    case 'D': return &ffi_type_longdouble;
    default:
        if (!strchr("cslqiCSLQIB@#:*^%", type->kind)) return NULL;
        return integer_type(type->size, strchr("cslqi", type->kind) != NULL);
    }
}

static void note_member(Survey *survey, size_t offset, size_t size, ffi_type *floating) {
    if (size == 0) return;
    Shape *shape = survey->shape;
    unsigned char content = HOLDS_INTEGER;
    if (floating) content = floating == &ffi_type_longdouble ? HOLDS_LONG_DOUBLE : HOLDS_FLOAT;
    for (size_t word = offset / 8; word * 8 < offset + size && word < sizeof shape->holds; word++)
        shape->holds[word] |= content;
    if (!floating || (shape->only_float && shape->only_float != floating)) survey->is_mixed = true;
    shape->only_float = survey->is_mixed ? NULL : floating;
}

static bool survey_type(Survey *survey, const struct selkie_type *type, size_t offset);

static bool survey_fields(Survey *survey, const struct selkie_type *record, size_t offset) {
    struct selkie_fields field = selkie_fields_begin(record);
    while (selkie_fields_next(&field)) {
        if (field.type.kind == 'b')
            note_member(survey, offset + field.offset,
                        field.type.count ? (field.bit + field.type.count + 7) / 8 : 0, NULL);
        else if (!survey_type(survey, &field.type, offset + field.offset))
            return false;
    }
    return true;
}

static bool survey_elements(Survey *survey, const struct selkie_type *array, size_t offset) {
    struct selkie_type element;
    if (!selkie_type_element(array, &element)) return false;
    for (size_t i = 0; i < array->count && element.size > 0; i++)
        if (!survey_type(survey, &element, offset + i * element.size)) return false;
    return true;
}

static bool survey_type(Survey *survey, const struct selkie_type *type, size_t offset) {
    switch (type->kind) {
    case '{':
    case '(': return survey_fields(survey, type, offset);
    case '[':
    case 'j': return survey_elements(survey, type, offset);
    case 'f':
    case 'd':
    case 'D': note_member(survey, offset, type->size, scalar_type(type)); return true;
    case 't':
    case 'T': note_member(survey, offset, type->size, NULL); return true;
    default: note_member(survey, offset, type->size, NULL); return scalar_type(type) != NULL;
    }
}

bool shape_of_type(const struct selkie_type *type, Shape *shape) {
    *shape = (Shape){.kind = type->kind, .size = type->size, .alignment = type->alignment};
    if (type->layout == SELKIE_LAYOUT_UNKNOWN || type->kind == '[' || type->kind == '!') return false;
    if (type->alignment > _Alignof(max_align_t)) return false;
    shape->scalar = scalar_type(type);
    if (shape->scalar || type->size > SHAPE_MAX_INSPECTED_SIZE) return true;
    return survey_type(&(Survey){.shape = shape}, type, 0);
}
