// What is the same on every processor in reading a saved call.
#include "dispatch/saved_call.h"

#include "model/isa.h"
#include "model/selector.h"

#include <string.h>

enum { LARGEST_IN_REGISTERS = sizeof((struct value_reader *)NULL)->gathered };

// `word` is a selector or a receiver. The first word of either can be read, and then what that points to.
static bool is_selector(void *word, selector_key key) {
    if (ABI_SELECTOR_IS_KEY) return word == key;
    if (!is_in_memory(word)) return false;
    selector_key first = (selector_key)RELAXED_LOAD(isa_word(word));
    return first == key || selector_is_interned(first);
}

unsigned saved_selector_position(struct saved_call call, selector_key key) {
    for (unsigned position = 1; position <= arch_last_selector_position; position++) {
        SEL sel = *arch_integer_argument(call, position);
        if (!sel) return 0;
        if (is_selector((void *)sel, key)) return abi_key_of(sel) == key ? position : 0;
    }
    return 0;
}

struct survey {
    struct value_shape *shape;
    bool is_mixed;
};

static void note_scalar(struct survey *survey, char kind, size_t offset, size_t size) {
    struct value_shape *shape = survey->shape;
    bool is_floating = strchr("fdD", kind);
    for (size_t word = offset / 8; !is_floating && word < 2 && word * 8 < offset + size; word++)
        shape->has_integer[word] = true;
    shape->has_long_double |= kind == 'D';
    survey->is_mixed |= !is_floating || (shape->float_size && shape->float_size != size);
    shape->float_size = survey->is_mixed ? 0 : size;
}

static bool survey_type(struct survey *survey, const struct selkie_type *type, size_t offset) {
    if (type->kind == '!') return false; // how a vector travels depends on the compiler's options
    struct selkie_type element;
    if (type->kind == '{' || type->kind == '(') {
        for (struct selkie_fields field = selkie_fields_begin(type); selkie_fields_next(&field);)
            if (!survey_type(survey, &field.type, offset + field.offset)) return false;
    } else if (strchr("[j", type->kind) && selkie_type_element(type, &element)) {
        for (size_t at = 0; at < type->size; at += element.size)
            if (!survey_type(survey, &element, offset + at)) return false;
    } else if (type->kind != 'b' || type->count > 0) {
        note_scalar(survey, type->kind, offset, type->kind == 'b' ? 1 : type->size);
    }
    return true;
}

bool value_shape_of(const struct selkie_type *type, struct value_shape *shape) {
    *shape = (struct value_shape){.size = type->size, .alignment = type->alignment};
    if (type->layout == SELKIE_LAYOUT_UNKNOWN || type->kind == '!') return false;
    return type->size > LARGEST_IN_REGISTERS || survey_type(&(struct survey){.shape = shape}, type, 0);
}
