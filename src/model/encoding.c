// The one parser of type encodings: recursive descent that lays a type out as it reads it.
//
// - The cursor moves only over characters already seen to be non-zero, so no input is read past its end.
// - Recursion stops at SELKIE_TYPE_MAX_DEPTH, and no size exceeds MAX_SIZE, so offsets in bits cannot wrap.
// - Sizes are those of LP64 Linux, on which x86-64 and aarch64 agree.
// - It uses nothing else of the runtime, because the `selkie` command compiles it in too.
#include <selkie/encoding.h>

#include "abi_layout.h"

#include <stdint.h>
#include <string.h>

#define MAX_SIZE ((size_t)1 << 56)
#define MAX_ATOMIC_WIDTH 16
#define MAX_BIT_FIELD_WIDTH 128
#define MAX_OFFSET_DIGITS 10

static bool parse_type(const char *text, unsigned depth, bool among_named_fields, struct selkie_type *type);

static bool is_digit(char c) { return c >= '0' && c <= '9'; }

static bool is_one_of(char c, const char *set) { return c != '\0' && strchr(set, c); }

static size_t round_up(size_t value, size_t unit) { return (value + unit - 1) / unit * unit; }

static size_t larger(size_t a, size_t b) { return a > b ? a : b; }

static bool fail(struct selkie_type *type, const char *error) {
    type->error = error;
    return false;
}

static bool fail_as(struct selkie_type *type, const struct selkie_type *part) {
    type->end = part->end;
    return fail(type, part->error);
}

static bool accept(struct selkie_type *type, char c) {
    if (*type->end != c) return false;
    type->end++;
    return true;
}

static bool expect(struct selkie_type *type, char c) {
    return accept(type, c) || fail(type, *type->end ? "unexpected character" : "the type is incomplete");
}

static bool parse_number(struct selkie_type *type, size_t *number) {
    if (!is_digit(*type->end)) return fail(type, "a number is missing");
    for (*number = 0; is_digit(*type->end); type->end++) {
        *number = *number * 10 + (size_t)(*type->end - '0');
        if (*number > MAX_SIZE) return fail(type, "a number is too large");
    }
    return true;
}

static unsigned qualifier_of(char c) {
    switch (c) {
    case 'n': return SELKIE_QUALIFIER_IN;
    case 'o': return SELKIE_QUALIFIER_OUT;
    case 'N': return SELKIE_QUALIFIER_IN | SELKIE_QUALIFIER_OUT;
    case 'O': return SELKIE_QUALIFIER_BYCOPY;
    case 'R': return SELKIE_QUALIFIER_BYREF;
    case 'V': return SELKIE_QUALIFIER_ONEWAY;
    case '|': return SELKIE_QUALIFIER_GC_INVISIBLE;
    case 'r': return SELKIE_QUALIFIER_CONST;
    case 'A': return SELKIE_QUALIFIER_ATOMIC;
    default: return 0;
    }
}

// Also the alignment.
static size_t scalar_size(char code) {
    static const unsigned char sizes[256] = {
        ['c'] = 1, ['C'] = 1, ['B'] = 1, ['s'] = 2,  ['S'] = 2,  ['i'] = 4,  ['I'] = 4,
        ['f'] = 4, ['q'] = 8, ['Q'] = 8, ['d'] = 8,  ['*'] = 8,  ['%'] = 8,  ['#'] = 8,
        [':'] = 8, ['@'] = 8, ['^'] = 8, ['t'] = 16, ['T'] = 16, ['D'] = 16,
    };
    return code == 'l' || code == 'L' ? ABI_ENCODED_LONG_SIZE : sizes[(unsigned char)code];
}

static bool parse_inner(struct selkie_type *type, unsigned depth, struct selkie_type *inner) {
    // A pointer ends where its target does, so the target meets the same neighbours.
    bool among_named_fields = type->kind == '^' && type->is_among_named_fields;
    type->inner = type->end;
    if (!parse_type(type->inner, depth + 1, among_named_fields, inner)) return fail_as(type, inner);
    type->end = inner->end;
    return true;
}

static bool parse_elements(struct selkie_type *type, unsigned depth) {
    struct selkie_type element;
    if (!parse_inner(type, depth, &element)) return false;
    if (element.size && type->count > MAX_SIZE / element.size) return fail(type, "the type is too large");
    type->size = type->count * element.size;
    type->alignment = element.alignment;
    type->layout = element.layout;
    return true;
}

// GCC's form: ![size,alignment element]
static bool parse_vector(struct selkie_type *type, unsigned depth) {
    struct selkie_type element;
    if (!expect(type, '[') || !parse_number(type, &type->size) || !expect(type, ',') ||
        !parse_number(type, &type->alignment) || !parse_inner(type, depth, &element))
        return false;
    if (__builtin_popcountl(type->alignment) != 1 || element.size == 0)
        return fail(type, "an impossible vector");
    type->count = type->size / element.size;
    return expect(type, ']');
}

// Apple's form is b<width> and the GNU one b<position><type><width>. In Apple's, the next field may follow
// the width, but never with a number after it.
static bool parse_bit_field(struct selkie_type *type) {
    if (!parse_number(type, &type->count)) return false;
    if (is_one_of(type->end[0], "cCsSiIlLqQtTB") && is_digit(type->end[1])) {
        type->bit_position = type->count;
        type->inner = type->end++;
        type->size = scalar_size(*type->inner);
        if (!parse_number(type, &type->count)) return false;
    } else {
        type->layout = SELKIE_LAYOUT_GUESSED;
        type->size = type->count <= 32 ? 4 : type->count <= 64 ? 8 : 16;
    }
    type->alignment = type->size;
    return type->count <= MAX_BIT_FIELD_WIDTH || fail(type, "a bit-field is too wide");
}

static bool parse_block_signature(struct selkie_type *type, unsigned depth) {
    type->inner = type->end;
    while (!accept(type, '>')) {
        struct selkie_type part;
        if (!parse_type(type->end, depth + 1, false, &part)) return fail_as(type, &part);
        if (part.end == type->end) return fail(type, "unexpected character");
        type->end = part.end + strspn(part.end, "0123456789");
    }
    return true;
}

static bool parse_object(struct selkie_type *type, unsigned depth) {
    type->is_block = accept(type, '?');
    if (type->is_block) return !accept(type, '<') || parse_block_signature(type, depth);
    if (*type->end != '"') return true;

    const char *quote = strchr(type->end + 1, '"');
    if (!quote) return fail(type, "a name has no closing quote");
    // Among named fields, a name that is followed by a type belongs to the next field.
    if (type->is_among_named_fields && !is_one_of(quote[1], "\"})")) return true;
    type->name = type->end + 1;
    type->name_length = (size_t)(quote - type->name);
    type->end = quote + 1;
    return true;
}

// A C++ tag spells out its template arguments, which can hold brackets and character literals.
static const char *end_of_tag(const char *text) {
    for (size_t brackets = 0; *text; text++) {
        if (text[0] == '\'' && text[1] && text[2] == '\'')
            text += 2;
        else if (*text == '(' || *text == '{')
            brackets++;
        else if (brackets == 0 && (*text == '=' || *text == ')' || *text == '}'))
            break;
        else if (*text == ')' || *text == '}')
            brackets--;
    }
    return text;
}

// Returns where the field starts, in bits, and marks its bits as used.
static size_t place_field(struct selkie_fields *fields) {
    const struct selkie_type *field = &fields->type;
    size_t free_bit = fields->closer == ')' ? 0 : fields->bits_used;
    size_t start = round_up(free_bit, field->alignment * 8);
    size_t width = field->kind == 'b' ? field->count : field->size * 8;
    if (field->kind == 'b' && field->inner)
        start = field->bit_position;
    else if (field->kind == 'b' && width > 0 && free_bit + width <= start)
        start = free_bit;
    fields->bits_used = larger(fields->bits_used, start + width);
    return start;
}

static bool parse_field(struct selkie_fields *fields, unsigned depth) {
    const char *text = fields->next;
    const char *quote = *text == '"' ? strchr(text + 1, '"') : NULL;
    fields->name = quote ? text + 1 : NULL;
    fields->name_length = quote ? (size_t)(quote - fields->name) : 0;
    if (!parse_type(quote ? quote + 1 : text, depth, quote != NULL, &fields->type)) return false;
    if (fields->type.end == text) return fail(&fields->type, "unexpected character");
    fields->next = fields->type.end;

    size_t start = place_field(fields);
    fields->offset = start / 8;
    fields->bit = start % 8;
    return fields->bits_used / 8 <= MAX_SIZE || fail(&fields->type, "the type is too large");
}

static char closer_of(const struct selkie_type *record) { return record->kind == '(' ? ')' : '}'; }

static bool parse_record(struct selkie_type *type, unsigned depth) {
    type->name = type->end;
    type->end = end_of_tag(type->name);
    type->name_length = (size_t)(type->end - type->name);
    if (!accept(type, '=')) {
        type->layout = SELKIE_LAYOUT_UNKNOWN;
        return expect(type, closer_of(type));
    }

    type->inner = type->end;
    struct selkie_fields fields = selkie_fields_begin(type);
    const struct selkie_type *field = &fields.type;
    while (*fields.next != fields.closer) {
        if (!parse_field(&fields, depth + 1)) return fail_as(type, field);
        if (field->layout > type->layout) type->layout = field->layout;
        bool is_padding = field->kind == 'b' && field->count == 0;
        if (!is_padding) type->alignment = larger(type->alignment, field->alignment);
    }
    type->size = round_up(round_up(fields.bits_used, 8) / 8, type->alignment);
    type->end = fields.next + 1;
    return true;
}

static bool mark_unknown(struct selkie_type *type) {
    type->kind = '?';
    type->layout = SELKIE_LAYOUT_UNKNOWN;
    return true;
}

static bool parse_unqualified(struct selkie_type *type, unsigned depth) {
    if (type->kind == '\0') return fail(type, "the type is incomplete");
    // What can only follow a type shows that the compiler wrote none.
    if (is_digit(type->kind) || is_one_of(type->kind, "\"]})>")) return mark_unknown(type);

    struct selkie_type target;
    type->end++;
    type->size = scalar_size(type->kind);
    type->alignment = larger(type->size, 1);
    switch (type->kind) {
    case 'v': return true;
    case '?':
    case ' ': return mark_unknown(type);
    case '@': return parse_object(type, depth);
    case '^': return *type->end == '\0' || parse_inner(type, depth, &target);
    case 'b': return parse_bit_field(type);
    case '!': return parse_vector(type, depth);
    case 'j': type->count = 2; return parse_elements(type, depth);
    case '[': return parse_number(type, &type->count) && parse_elements(type, depth) && expect(type, ']');
    case '{':
    case '(': return parse_record(type, depth);
    default: break;
    }
    if (type->size) return true;
    type->end = type->code;
    return fail(type, "unknown type code");
}

// clang pads a small atomic type to a power of two, and aligns it to its size.
static void widen_atomic(struct selkie_type *type) {
    if (type->size > MAX_ATOMIC_WIDTH || type->layout == SELKIE_LAYOUT_UNKNOWN) return;
    while (type->alignment < type->size) type->alignment *= 2;
    type->size = type->alignment;
}

static bool parse_type(const char *text, unsigned depth, bool among_named_fields, struct selkie_type *type) {
    *type = (struct selkie_type){.start = text, .is_among_named_fields = among_named_fields, .alignment = 1};
    for (; qualifier_of(*text); text++) type->qualifiers |= qualifier_of(*text);
    type->code = type->end = text;
    type->kind = *text;
    if (depth > SELKIE_TYPE_MAX_DEPTH) return fail(type, "the type is nested too deeply");
    if (!parse_unqualified(type, depth)) return false;
    if (type->qualifiers & SELKIE_QUALIFIER_ATOMIC) widen_atomic(type);
    return true;
}

bool selkie_type_parse(const char *text, struct selkie_type *type) {
    return parse_type(text ? text : "", 0, false, type);
}

const char *selkie_type_skip(const char *text) {
    struct selkie_type type;
    return selkie_type_parse(text, &type) ? type.end : NULL;
}

bool selkie_type_element(const struct selkie_type *type, struct selkie_type *element) {
    if (!type->inner || !is_one_of(type->kind, "^[!jb")) return false;
    struct selkie_type outer = *type;
    outer.end = outer.inner;
    return parse_inner(&outer, 0, element);
}

struct selkie_fields selkie_fields_begin(const struct selkie_type *record) {
    bool is_record = record->kind == '{' || record->kind == '(';
    return (struct selkie_fields){.next = is_record ? record->inner : NULL, .closer = closer_of(record)};
}

bool selkie_fields_next(struct selkie_fields *fields) {
    return fields->next && *fields->next != fields->closer && parse_field(fields, 0);
}

struct selkie_signature selkie_signature_begin(const char *types) {
    return (struct selkie_signature){.next = types ? types : ""};
}

// clang writes no type for a vector, so its offset runs on from the one before: ":816" is `_cmd` at 8 and a
// vector at 16. Offsets rise and stay inside the frame, which shows where such a run divides.
// Returns the length of the first offset, or 0 if there is only one.
static size_t split_offsets(const struct selkie_signature *signature, const char *digits) {
    size_t length = 0;
    long whole = 0;
    for (; length < 2 * (size_t)MAX_OFFSET_DIGITS && is_digit(digits[length]); length++)
        if (whole <= signature->frame_size) whole = whole * 10 + (digits[length] - '0');
    if (signature->position == 0 || whole <= signature->frame_size) return 0;

    long previous = signature->position == 1 ? -1 : signature->offset;
    long first = 0;
    for (size_t split = 1; split * 2 <= length; split++) {
        first = first * 10 + (digits[split - 1] - '0');
        if (first >= signature->frame_size) break;
        if (first > previous && digits[split] != '0') return split;
    }
    return 0;
}

static void parse_offset(struct selkie_signature *signature) {
    struct selkie_type *type = &signature->type;
    const char *text = type->end;
    if (*text == '+') text++; // GCC's mark for an argument in a register
    bool is_negative = *text == '-';
    text += is_negative;

    size_t length = split_offsets(signature, text);
    if (length == 0) length = strspn(text, "0123456789");
    long offset = 0;
    for (size_t i = 0; i < length && offset <= INT32_MAX; i++) offset = offset * 10 + (text[i] - '0');
    signature->offset = is_negative ? -offset : offset;
    signature->next = text + length;
}

bool selkie_signature_next(struct selkie_signature *signature) {
    const char *text = signature->next;
    if (*text == '\0' || *text == '>' || !parse_type(text, 0, false, &signature->type)) return false;
    parse_offset(signature);
    if (signature->next == text) return fail(&signature->type, "unexpected character");
    if (signature->position++ == 0) signature->frame_size = signature->offset;
    return true;
}
