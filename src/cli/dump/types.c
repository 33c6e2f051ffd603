// C declarators read inside out, so a type is written in two halves, one on each side of the name.
// Recursion follows the nesting of a type that has parsed, which SELKIE_TYPE_MAX_DEPTH bounds.
#include "cli/dump/types.h"

#include "base/quote.h"

struct speller {
    FILE *out;
    bool after_word;
};

// BOOL and char share an encoding. The first is likelier alone, the second in an array or a struct.
enum context { ALONE, IN_AGGREGATE };

static const struct span no_name = {"", 0};

static void write_left(struct speller *speller, const struct selkie_type *type, enum context context);
static void write_right(struct speller *speller, const struct selkie_type *type);

struct selkie_type decode_type(const char *encoding) {
    struct selkie_type type;
    return selkie_type_parse(encoding, &type) ? type : unknown_type;
}

struct selkie_type decode_flexible_array(const char *encoding) {
    struct selkie_type type = decode_type(encoding);
    if (type.kind == '*') type.inner = "c";
    if (type.kind == '*' || type.kind == '^') type.kind = '[';
    return type;
}

struct selkie_type next_type(struct selkie_signature *signature) {
    if (selkie_signature_next(signature)) return signature->type;
    *signature = selkie_signature_begin(NULL);
    return unknown_type;
}

static struct selkie_type element_of(const struct selkie_type *type) {
    struct selkie_type element;
    return selkie_type_element(type, &element) ? element : unknown_type;
}

bool is_function_pointer(const struct selkie_type *type) {
    return type->kind == '^' && type->inner && *type->inner == '?';
}

bool is_tagged_record(const struct selkie_type *type) {
    return (type->kind == '{' || type->kind == '(') && type->name_length && type->name[0] != '?';
}

static struct span text_until(const char *start, const char *end, char stop) {
    const char *found = memchr(start, stop, (size_t)(end - start));
    return (struct span){start, (size_t)((found ? found : end) - start)};
}

struct span class_of_object(const struct selkie_type *type) {
    return type->name ? text_until(type->name, type->name + type->name_length, '<') : no_name;
}

struct span next_protocol(const struct selkie_type *type, struct span previous) {
    if (!type->name) return no_name;
    const char *from = previous.text + previous.length, *end = type->name + type->name_length;
    const char *opener = memchr(from, '<', (size_t)(end - from));
    return opener ? text_until(opener + 1, end, '>') : no_name;
}

static void write_name(struct speller *speller, struct span name) {
    if (!name.length) return;
    if (speller->after_word) fputc(' ', speller->out);
    quote_plain_part(speller->out, name.text, name.length);
    speller->after_word = true;
}

static void write_word(struct speller *speller, const char *word) { write_name(speller, span_of(word)); }

// A mark such as `*`, which sticks to what follows it.
static void write_mark(struct speller *speller, const char *mark) {
    write_word(speller, mark);
    speller->after_word = false;
}

static void write_declarator(FILE *out, const struct selkie_type *type, struct span name,
                             enum context context) {
    struct speller speller = {out, false};
    write_left(&speller, type, context);
    write_name(&speller, name);
    write_right(&speller, type);
}

void write_variable(FILE *out, const struct selkie_type *type, struct span name) {
    write_declarator(out, type, name, ALONE);
}

static const char *scalar_name(char kind) {
    static const char *const names[256] = {
        ['c'] = "char",  ['C'] = "unsigned char", ['s'] = "short",       ['S'] = "unsigned short",
        ['i'] = "int",   ['I'] = "unsigned int",  ['l'] = "int",         ['L'] = "unsigned int",
        ['q'] = "long",  ['Q'] = "unsigned long", ['t'] = "__int128",    ['T'] = "unsigned __int128",
        ['f'] = "float", ['d'] = "double",        ['D'] = "long double", ['B'] = "bool",
        ['v'] = "void",  ['#'] = "Class",         [':'] = "SEL",
    };
    const char *name = names[(unsigned char)kind];
    return name ? name : UNKNOWN_TYPE_NAME;
}

static void write_object(struct speller *speller, const struct selkie_type *type) {
    struct span cls = class_of_object(type);
    write_name(speller, cls.length ? cls : span_of("id"));
    bool has_protocols = false;
    for (struct span name = next_protocol(type, cls); name.length; name = next_protocol(type, name)) {
        fputs(has_protocols ? ", " : "<", speller->out);
        quote_plain_part(speller->out, name.text, name.length);
        has_protocols = true;
    }
    if (has_protocols) fputc('>', speller->out);
    if (cls.length) write_mark(speller, "*");
}

static void write_block_left(struct speller *speller, const struct selkie_type *block) {
    if (!block->inner) {
        write_word(speller, UNKNOWN_BLOCK_NAME);
        return;
    }
    struct selkie_signature signature = selkie_signature_begin(block->inner);
    struct selkie_type result = next_type(&signature);
    write_left(speller, &result, ALONE);
    write_mark(speller, "(^");
}

static void write_block_right(struct speller *speller, const struct selkie_type *block) {
    struct selkie_signature signature = selkie_signature_begin(block->inner);
    struct selkie_type result = next_type(&signature);
    next_type(&signature); // The block itself.
    fputs(")(", speller->out);
    size_t count = 0;
    while (selkie_signature_next(&signature)) {
        if (count++) fputs(", ", speller->out);
        write_variable(speller->out, &signature.type, no_name);
    }
    fputs(count ? ")" : "void)", speller->out);
    write_right(speller, &result);
}

void write_fields(FILE *out, const struct selkie_type *record, const char *separator) {
    struct selkie_fields fields = selkie_fields_begin(record);
    for (size_t index = 0; selkie_fields_next(&fields); index++) {
        char invented[sizeof "field18446744073709551615"] = "";
        bool is_padding = fields.type.kind == 'b' && fields.type.count == 0;
        if (!is_padding) snprintf(invented, sizeof invented, "field%zu", index);
        struct span name = fields.name ? (struct span){fields.name, fields.name_length} : span_of(invented);
        fputs(separator, out);
        write_declarator(out, &fields.type, name, IN_AGGREGATE);
        fputc(';', out);
    }
}

void write_record_name(FILE *out, const struct selkie_type *record) {
    fputs(record->kind == '(' ? "union " : "struct ", out);
    if (is_tagged_record(record)) quote_plain_part(out, record->name, record->name_length);
}

static void write_record(struct speller *speller, const struct selkie_type *record) {
    if (speller->after_word) fputc(' ', speller->out);
    speller->after_word = true;
    write_record_name(speller->out, record);
    if (is_tagged_record(record)) return;
    fputc('{', speller->out);
    write_fields(speller->out, record, " ");
    fputs(" }", speller->out);
}

static bool is_atomic(const struct selkie_type *type) { return type->qualifiers & SELKIE_QUALIFIER_ATOMIC; }

static void write_atomic(struct speller *speller, const struct selkie_type *type, enum context context) {
    struct selkie_type plain = *type;
    plain.qualifiers = 0;
    write_word(speller, "_Atomic(");
    write_declarator(speller->out, &plain, no_name, context);
    fputc(')', speller->out);
}

static void write_unqualified_left(struct speller *speller, const struct selkie_type *type,
                                   enum context context) {
    struct selkie_type element = element_of(type);
    switch (type->kind) {
    case '@': (type->is_block ? write_block_left : write_object)(speller, type); break;
    case '{':
    case '(': write_record(speller, type); break;
    case '[': write_left(speller, &element, IN_AGGREGATE); break;
    case 'b':
        write_word(speller, scalar_name(type->count <= 32 ? 'I' : type->count <= 64 ? 'Q' : 'T'));
        break;
    case 'c': write_word(speller, context == ALONE ? "BOOL" : "char"); break;
    case '*': write_mark(speller, "char *"); break;
    case 'j':
        write_word(speller, "_Complex");
        write_word(speller, scalar_name(element.kind));
        break;
    case '^':
        if (is_function_pointer(type))
            write_word(speller, UNKNOWN_FUNCTION_NAME);
        else
            write_left(speller, &element, ALONE);
        write_mark(speller, element.kind == '[' ? "(*" : "*");
        break;
    default: write_word(speller, scalar_name(type->kind));
    }
}

static void write_left(struct speller *speller, const struct selkie_type *type, enum context context) {
    // An `r` before a pointer describes what it finally points to, and so does a leading `const`.
    if (type->qualifiers & SELKIE_QUALIFIER_CONST) write_word(speller, "const");
    (is_atomic(type) ? write_atomic : write_unqualified_left)(speller, type, context);
}

static void write_right(struct speller *speller, const struct selkie_type *type) {
    if (is_atomic(type)) return;
    if (type->is_block && type->inner) write_block_right(speller, type);
    if (type->kind == 'b') fprintf(speller->out, " : %zu", type->count);
    if (type->kind != '[' && type->kind != '^') return;
    struct selkie_type element = element_of(type);
    if (type->kind == '[' && *type->code != '[')
        fputs("[]", speller->out); // See decode_flexible_array().
    else if (type->kind == '[')
        fprintf(speller->out, "[%zu]", type->count);
    else if (element.kind == '[')
        fputc(')', speller->out);
    write_right(speller, &element);
}
