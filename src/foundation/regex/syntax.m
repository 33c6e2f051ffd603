// The two syntaxes mostly agree. What is rewritten here:
//   \uXXXX and \UXXXXXXXX           become \x{...}
//   [\w-.]                          the hyphen beside a class is literal
//   [a[bc]], [a&&b] and [a--b]      become alternatives and look-behinds of one character
#import "foundation/regex/syntax.h"

#import "foundation/text/concrete.h"
#import "foundation/text/numbers.h"
#import "foundation/text/search.h"

enum { MAX_SET_DEPTH = 32 };

typedef struct {
    Text pattern;
    NSUInteger index;
    TextBuffer *output;
} Translator;

static inline unichar peek(const Translator *translator, NSUInteger ahead) {
    return text_peek(translator->pattern, translator->index + ahead);
}

static inline bool at_end(const Translator *translator) {
    return translator->index >= translator->pattern.length;
}
static inline bool is_one_of(unichar unit, const char *ascii) {
    return unit > 0 && unit < ASCII_LIMIT && strchr(ascii, unit);
}
static inline void emit(Translator *translator, const char *ascii) {
    buffer_append(translator->output, text_ascii(ascii));
}

static bool looking_at(const Translator *translator, const char *ascii) {
    return text_common_prefix(text_from(translator->pattern, translator->index), text_ascii(ascii)) ==
           strlen(ascii);
}

static bool accept(Translator *translator, const char *ascii) {
    if (!looking_at(translator, ascii)) return false;
    translator->index += strlen(ascii);
    return true;
}

static void copy(Translator *translator, NSUInteger count) {
    NSUInteger start = translator->index;
    translator->index = MIN(start + count, (NSUInteger)translator->pattern.length);
    buffer_append(translator->output, text_between(translator->pattern, start, translator->index));
}

// Copies up to and including `terminator`, or all that is left.
static void copy_through(Translator *translator, const char *terminator) {
    NSRange found =
        text_find(text_from(translator->pattern, translator->index), text_ascii(terminator), NSLiteralSearch);
    copy(translator, found.length > 0 ? NSMaxRange(found) : translator->pattern.length);
}

static bool accept_unicode_escape(Translator *translator, uint32_t *code_point) {
    NSUInteger digits = looking_at(translator, "\\u") ? 4 : looking_at(translator, "\\U") ? 8 : 0;
    NSRange range = NSMakeRange(translator->index + 2, digits);
    unsigned long long value;
    if (digits == 0 || !range_fits(range, translator->pattern.length) ||
        text_read_digits(text_slice(translator->pattern, range), 16, &value) != digits)
        return false;
    translator->index = NSMaxRange(range);
    *code_point = (uint32_t)value;
    return true;
}

static void translate_escape(Translator *translator) {
    uint32_t code_point, low;
    if (accept_unicode_escape(translator, &code_point)) {
        Translator ahead = *translator;
        if (is_high_surrogate(code_point) && accept_unicode_escape(&ahead, &low) && is_low_surrogate(low)) {
            code_point = join_surrogates(code_point, low);
            *translator = ahead;
        }
        buffer_append(translator->output, TEXT_OF(([NSString stringWithFormat:@"\\x{%x}", code_point])));
    } else if (peek(translator, 1) == 'Q') {
        copy_through(translator, "\\E");
    } else if (is_one_of(peek(translator, 1), "pPxN") && peek(translator, 2) == '{') {
        copy_through(translator, "}");
    } else {
        copy(translator, peek(translator, 1) == 'c' ? 3 : 2);
    }
}

static bool looking_at_class(const Translator *translator) {
    return peek(translator, 0) == '\\' && is_one_of(peek(translator, 1), "dDhHsSvVwWpP");
}

static bool looking_at_posix_class(const Translator *translator) {
    if (!looking_at(translator, "[:")) return false;
    NSUInteger end = 2 + (peek(translator, 2) == '^');
    while (ascii_lower(peek(translator, end)) - 'a' < 26) end++;
    return end > 2 && peek(translator, end) == ':' && peek(translator, end + 1) == ']';
}

static bool ends_plain_members(const Translator *translator) {
    return at_end(translator) || looking_at(translator, "]") || looking_at(translator, "&&") ||
           (looking_at(translator, "--") && peek(translator, 2) != ']') ||
           (looking_at(translator, "[") && !looking_at_posix_class(translator));
}

// Writes a run of characters, ranges and classes as one set of PCRE2's. The first is taken whatever it is.
static void translate_plain_members(Translator *translator) {
    emit(translator, "[");
    bool after_class = false;
    do {
        bool is_class = looking_at_class(translator) || looking_at_posix_class(translator);
        if (looking_at_posix_class(translator)) {
            copy_through(translator, "]");
        } else if (looking_at(translator, "\\")) {
            translate_escape(translator);
        } else if (accept(translator, "-")) {
            emit(translator, after_class || looking_at_class(translator) ? "\\-" : "-");
        } else {
            if (is_one_of(peek(translator, 0), "^:.=")) emit(translator, "\\"); // special after a bracket
            copy(translator, 1);
        }
        after_class = is_class;
    } while (!ends_plain_members(translator));
    emit(translator, "]");
}

// After a nested set and before another, an operator may be written once in place of twice.
static bool accept_operator(Translator *translator, const char *doubled, bool after_set) {
    if (peek(translator, 2) != ']' && accept(translator, doubled)) return true;
    return after_set && peek(translator, 1) == '[' && accept(translator, doubled + 1);
}

// Recurses once for each nested set, so at most MAX_SET_DEPTH deep.
static bool translate_set(Translator *translator, int depth) {
    if (depth > MAX_SET_DEPTH) return false;
    translator->index++;
    bool negated = accept(translator, "^"), plain = true, after_set = false;
    TextBuffer *output = translator->output;
    NSUInteger start = output->length;
    const char *separator = "";
    do {
        if (at_end(translator)) return false;
        if (*separator && accept_operator(translator, "&&", after_set))
            separator = ")(?<=";
        else if (*separator && accept_operator(translator, "--", after_set))
            separator = ")(?<!";
        emit(translator, separator);
        after_set = looking_at(translator, "[") && !looking_at_posix_class(translator);
        plain = plain && !*separator && !after_set;
        if (!after_set)
            translate_plain_members(translator);
        else if (!translate_set(translator, depth + 1))
            return false;
        separator = "|";
    } while (!accept(translator, "]"));
    if (plain) {
        if (negated) buffer_replace(output, NSMakeRange(start + 1, 0), text_ascii("^"));
    } else {
        buffer_replace(output, NSMakeRange(start, 0), text_ascii(negated ? "(?:(?!(?>" : "(?:(?>"));
        emit(translator, negated ? "))(?s:.))" : "))");
    }
    return true;
}

static void translate_lone_posix_class(Translator *translator) {
    emit(translator, "[");
    copy_through(translator, "]");
    emit(translator, "]");
}

// Makes the anchor that is `length` units long hold at the range's bound too.
static void translate_anchor(Translator *translator, NSUInteger length, int callout) {
    emit(translator, "(?:(?C");
    buffer_append_unit(translator->output, (unichar)('0' + callout));
    emit(translator, ")|");
    copy(translator, length);
    emit(translator, ")");
}

bool buffer_append_translated(TextBuffer *buffer, Text pattern, bool allows_comments,
                              bool transparent_bounds) {
    Translator *translator = &(Translator){pattern, 0, buffer};
    if (transparent_bounds) emit(translator, "(?:");
    while (!at_end(translator)) {
        unichar unit = peek(translator, 0), escaped = unit == '\\' ? peek(translator, 1) : 0;
        allows_comments |= looking_at(translator, "(?x");
        if (transparent_bounds && (unit == '^' || escaped == 'A'))
            translate_anchor(translator, escaped ? 2 : 1, CALLOUT_AT_START);
        else if (transparent_bounds && (unit == '$' || is_one_of(escaped, "zZ")))
            translate_anchor(translator, escaped ? 2 : 1, CALLOUT_AT_END);
        else if (unit == '\\')
            translate_escape(translator);
        else if (looking_at(translator, "(?#") || (unit == '#' && allows_comments))
            copy_through(translator, unit == '#' ? "\n" : ")");
        else if (looking_at_posix_class(translator))
            translate_lone_posix_class(translator);
        else if (unit != '[')
            copy(translator, 1);
        else if (!translate_set(translator, 1))
            return false;
    }
    // The pattern may end inside \Q or a comment; the newline ends a comment and is otherwise ignored.
    _Static_assert(CALLOUT_WITHIN == 3, "the callout below");
    if (transparent_bounds) emit(translator, "\\E(?x)\n)(?C3)");
    return true;
}

NSString *string_by_escaping(NSString *string, const char *special) {
    Text text = TEXT_OF(string);
    SCOPED_BUFFER(escaped);
    for (NSUInteger i = 0; i < text.length; i++) {
        if (is_one_of(text_at(text, i), special)) buffer_append_unit(&escaped, '\\');
        buffer_append_unit(&escaped, text_at(text, i));
    }
    return string_with_buffer(&escaped);
}
