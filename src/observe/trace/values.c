// Decoding arguments and results by their method's types. A value that cannot be found is shown as "?", and
// so are the arguments after it, whose places depend on it.
#include "observe/trace/values.h"

#include "base/quote.h"
#include "model/method_types.h"
#include "model/selector.h"
#include "observe/trace/objects.h"
#include "observe/trace/trace.h"

#include <string.h>

enum { LARGEST_SHOWN = 256, MOST_ELEMENTS = 16, LONGEST_SELECTOR = 256 };

#define LOAD(Type, bytes) (*(Type *)memcpy(&(Type){0}, bytes, sizeof(Type)))

static void print_integer(FILE *out, const struct selkie_type *type, const void *bytes) {
    uint64_t bits = 0;
    unsigned unused = 64 - 8 * (unsigned)type->size;
    memcpy(&bits, bytes, type->size);
    if (strchr("csilq", type->kind))
        fprintf(out, "%ld", (int64_t)(bits << unused) >> unused);
    else
        fprintf(out, "%lu", bits);
}

static void print_wide_integer(FILE *out, const char *bytes) {
    uint64_t low = LOAD(uint64_t, bytes), high = LOAD(uint64_t, bytes + sizeof low);
    if (high)
        fprintf(out, "%#lx%016lx", high, low);
    else
        fprintf(out, "%lu", low);
}

static void print_pointer(FILE *out, const void *pointer) {
    if (pointer)
        fprintf(out, "%p", pointer);
    else
        fputs("NULL", out);
}

static void print_selector(FILE *out, SEL sel) {
    selector_key key = (selector_key)sel;
    char name[LONGEST_SELECTOR + 1] = "";
    if (ABI_SELECTOR_IS_KEY || peek(&key, sel, sizeof key) == sizeof key) peek(name, key, LONGEST_SELECTOR);
    if (!key || selector_find(name) != key) {
        print_pointer(out, sel);
        return;
    }
    fputs("@selector(", out);
    quote_plain(out, name);
    fputc(')', out);
}

static void print_bit_field(FILE *out, const struct selkie_fields *field, const unsigned char *record) {
    uint64_t value = 0;
    for (size_t i = 0, bit = 8 * field->offset + field->bit; i < field->type.count && i < 64; i++, bit++)
        value |= (uint64_t)(record[bit / 8] >> bit % 8 & 1) << i;
    fprintf(out, "%lu", value);
}

// Nothing says which member of a union is meant, so it is shown as its first.
static void print_fields(FILE *out, const struct selkie_type *type, const char *bytes) {
    fputc('{', out);
    const char *separator = "";
    for (struct selkie_fields field = selkie_fields_begin(type); selkie_fields_next(&field);) {
        fputs(separator, out);
        separator = ", ";
        if (field.type.kind == 'b')
            print_bit_field(out, &field, (const unsigned char *)bytes);
        else
            value_print(out, &field.type, bytes + field.offset);
        if (type->kind == '(') break;
    }
    fputc('}', out);
}

static void print_elements(FILE *out, const struct selkie_type *type, const char *bytes) {
    struct selkie_type element;
    selkie_type_element(type, &element);
    fputc('{', out);
    for (size_t i = 0; i < type->count && i < MOST_ELEMENTS; i++) {
        if (i > 0) fputs(", ", out);
        value_print(out, &element, bytes + i * element.size);
    }
    fputs(type->count > MOST_ELEMENTS ? ", ...}" : "}", out);
}

void value_print(FILE *out, const struct selkie_type *type, const void *bytes) {
    switch (type->kind) {
    case '@':
    case '#': object_print(out, LOAD(id, bytes)); break;
    case ':': print_selector(out, LOAD(SEL, bytes)); break;
    case '^':
    case '%': print_pointer(out, LOAD(void *, bytes)); break;
    case '*': // one that is not const may be a buffer to fill, or point to a BOOL
        if ((type->qualifiers & SELKIE_QUALIFIER_CONST) && LOAD(char *, bytes))
            c_string_print(out, LOAD(char *, bytes));
        else
            print_pointer(out, LOAD(void *, bytes));
        break;
    case 'B': fputs(LOAD(char, bytes) ? "true" : "false", out); break;
    case 'f': fprintf(out, "%.7g", LOAD(float, bytes)); break;
    case 'd': fprintf(out, "%.15g", LOAD(double, bytes)); break;
    case 'D': fprintf(out, "%.18Lg", LOAD(long double, bytes)); break;
    case 't':
    case 'T': print_wide_integer(out, bytes); break;
    case '{':
    case '(': print_fields(out, type, bytes); break;
    case '[':
    case 'j':
    case '!': print_elements(out, type, bytes); break;
    default:
        if (strchr("cCsSiIlLqQ", type->kind))
            print_integer(out, type, bytes);
        else
            fputc('?', out);
    }
}

// A large value is reached through a pointer or lies far up the stack, and the types may be wrong about it.
static void print_passed(FILE *out, const struct selkie_type *type, const void *bytes) {
    char copy[LARGEST_SHOWN];
    if (type->size <= 2 * sizeof(void *))
        value_print(out, type, bytes);
    else if (type->size <= sizeof copy && peek(copy, bytes, type->size) == type->size)
        value_print(out, type, copy);
    else
        fputs("{...}", out);
}

// C++ passes a class that has a destructor by address, and its encoding does not tell. Of those, only
// templates such as std::string can be known, by their names.
static bool may_be_passed_by_address(const struct selkie_type *type) {
    return strchr("{(", type->kind) && memchr(type->code, '<', (size_t)(type->end - type->code));
}

void arguments_print(FILE *out, const struct target *target, struct saved_call call, unsigned position) {
    struct selkie_signature signature = selkie_signature_begin(target->types);
    struct value_reader reader = {.call = call, .integers = position + 1};
    bool is_known = position > 0;
    for (int i = 0; i < 3 && is_known; i++) is_known = selkie_signature_next(&signature);

    const char *part = target->key;
    for (const char *colon; (colon = strchr(part, ':')); part = colon + 1) {
        if (part != target->key) fputc(' ', out);
        quote_plain_part(out, part, (size_t)(colon + 1 - part));
        struct selkie_type type;
        struct value_shape shape;
        is_known = is_known && method_next_parameter(&signature, &type) && !may_be_passed_by_address(&type) &&
                   value_shape_of(&type, &shape);
        if (is_known)
            print_passed(out, &type, arch_next_argument(&reader, &shape));
        else
            fputc('?', out);
    }
    quote_plain(out, part);
}

void result_print(FILE *out, const struct frame *frame, struct saved_call call) {
    struct selkie_signature signature = selkie_signature_begin(frame->target.types);
    if (!selkie_signature_next(&signature) || signature.type.kind == 'v') return;
    fputs("= ", out);
    struct value_shape shape;
    struct value_reader reader = {.call = call};
    if (!value_shape_of(&signature.type, &shape))
        fputc('?', out);
    else
        print_passed(out, &signature.type,
                     frame->is_stret ? frame->result_address
                                     : arch_result(&reader, &shape, frame->result_address));
}
