// Case mapping, normalisation and folding of whole strings.
#import "foundation/support/memory.h"
#import "foundation/text/character_table.h"
#import "foundation/text/concrete.h"
#import "foundation/text/folding.h"

enum {
    MAX_CASE_EXPANSION = 3,
    CAPITAL_I_WITH_DOT = 0x130,
    COMBINING_DOT_ABOVE = 0x307,
    CAPITAL_SIGMA = 0x3A3,
    FINAL_SIGMA = 0x3C2,
};

typedef enum { LOWER, UPPER, TITLE } LetterCase;

// Unicode's Case_Ignorable: what may stand inside a word without affecting its case.
static bool is_case_ignorable(uint32_t code_point) {
    return code_point == '\'' || code_point == '.' || code_point == ':' || code_point == u'·' ||
           code_point == u'‘' || code_point == u'’' ||
           is_in_categories(code_point,
                            CATEGORY(MN) | CATEGORY(ME) | CATEGORY(CF) | CATEGORY(LM) | CATEGORY(SK));
}

static bool cased_letter_follows(Text text, NSUInteger index) {
    while (index < text.length) {
        uint32_t code_point = text_next(text, &index);
        if (!is_case_ignorable(code_point)) return is_in_categories(code_point, CASED_CATEGORIES);
    }
    return false;
}

static bool cased_letter_precedes(Text text, NSUInteger index) {
    while (index > 0) {
        uint32_t code_point = text_previous(text, &index);
        if (!is_case_ignorable(code_point)) return is_in_categories(code_point, CASED_CATEGORIES);
    }
    return false;
}

// utf8proc maps one character to one. The letters whose capital is several, such as ß and ﬁ, are
// those that case folding expands.
static void append_capital(TextBuffer *buffer, utf8proc_int32_t code_point, LetterCase letter_case) {
    utf8proc_int32_t parts[MAX_CASE_EXPANSION];
    utf8proc_ssize_t count = 0;
    if ((code_point == u'ß' || code_point > 0xFF) && !is_in_categories((uint32_t)code_point, CATEGORY(LU)))
        count = utf8proc_decompose_char(code_point, parts, MAX_CASE_EXPANSION, UTF8PROC_CASEFOLD, NULL);
    if (count <= 1) {
        parts[0] = code_point;
        count = 1;
    }
    for (utf8proc_ssize_t i = 0; i < count; i++) {
        utf8proc_int32_t part = parts[i];
        if (letter_case == UPPER) part = utf8proc_toupper(part);
        if (letter_case == TITLE && i == 0) part = utf8proc_totitle(part);
        buffer_append_code_point(buffer, (uint32_t)part);
    }
}

// Appends the code point at *index in the given case, and steps over it.
static inline void append_in_case(TextBuffer *buffer, Text text, NSUInteger *index, LetterCase letter_case) {
    uint32_t code_point = text_next(text, index);
    if (code_point < ASCII_LIMIT)
        buffer_append_unit(
            buffer, (unichar)(letter_case == LOWER ? ascii_lower(code_point) : ascii_upper(code_point)));
    else if (letter_case != LOWER)
        append_capital(buffer, (utf8proc_int32_t)code_point, letter_case);
    else if (code_point == CAPITAL_I_WITH_DOT)
        buffer_append(buffer, text_wide((unichar[]){'i', COMBINING_DOT_ABOVE}, 2));
    else if (code_point == CAPITAL_SIGMA && cased_letter_precedes(text, *index - 1) &&
             !cased_letter_follows(text, *index))
        buffer_append_unit(buffer, FINAL_SIGMA);
    else
        buffer_append_code_point(buffer, (uint32_t)utf8proc_tolower((utf8proc_int32_t)code_point));
}

static void flip_ascii_case(uint8_t *restrict output, const uint8_t *input, NSUInteger length,
                            uint8_t first) {
    for (NSUInteger i = 0; i < length; i++)
        output[i] = input[i] ^ ((uint8_t)(input[i] - first) < 26 ? 'a' - 'A' : 0);
}

// Maps the run of ASCII at `index` of a wide text, and returns its end.
static NSUInteger append_ascii_run(TextBuffer *buffer, Text wide, NSUInteger index, LetterCase letter_case) {
    if (buffer_room(buffer) < wide.length - index) buffer_reserve(buffer, wide.length - index, true);
    const unichar *input = wide.units;
    unichar *output = (unichar *)buffer->units + buffer->length;
    for (; index < wide.length && input[index] < ASCII_LIMIT; index++)
        *output++ = (unichar)(letter_case == LOWER ? ascii_lower(input[index]) : ascii_upper(input[index]));
    buffer->length = (NSUInteger)(output - (unichar *)buffer->units);
    return index;
}

static NSString *string_in_case(Text text, LetterCase letter_case) {
    SCOPED_BUFFER(mapped);
    buffer_reserve(&mapped, text.length, text.wide);
    if (text.wide) {
        for (NSUInteger index = 0;
             (index = append_ascii_run(&mapped, text, index, letter_case)) < text.length;)
            append_in_case(&mapped, text, &index, letter_case);
    } else {
        flip_ascii_case((uint8_t *)mapped.units, text.units, text.length, letter_case == LOWER ? 'A' : 'a');
        mapped.length = text.length;
    }
    return string_with_buffer(&mapped);
}

static NSString *string_composed_from(Text decomposed) {
    SCOPED utf8proc_int32_t *code_points = checked_malloc(decomposed.length * sizeof *code_points);
    utf8proc_ssize_t count = 0;
    for (NSUInteger index = 0; index < decomposed.length;)
        code_points[count++] = (utf8proc_int32_t)text_next(decomposed, &index);
    count = utf8proc_normalize_utf32(code_points, count, UTF8PROC_COMPOSE | UTF8PROC_STABLE);
    SCOPED_BUFFER(composed);
    for (utf8proc_ssize_t i = 0; i < count; i++)
        buffer_append_code_point(&composed, (uint32_t)code_points[i]);
    return string_with_buffer(&composed);
}

static NSString *normalized_string(Text text, utf8proc_option_t form) {
    if (text_is_ascii(text)) return string_with_text(text);
    SCOPED_BUFFER(decomposed);
    buffer_append_decomposed(&decomposed, text, form & UTF8PROC_COMPAT);
    return form & UTF8PROC_COMPOSE ? string_composed_from(buffer_text(&decomposed))
                                   : string_with_buffer(&decomposed);
}

@implementation NSString (NSStringMapping)

- (NSString *)uppercaseStringWithLocale:(NSLocale *)locale {
    return self.uppercaseString;
}
- (NSString *)lowercaseStringWithLocale:(NSLocale *)locale {
    return self.lowercaseString;
}
- (NSString *)capitalizedStringWithLocale:(NSLocale *)locale {
    return self.capitalizedString;
}

- (NSString *)uppercaseString {
    return string_in_case(TEXT_OF(self), UPPER);
}

- (NSString *)lowercaseString {
    return string_in_case(TEXT_OF(self), LOWER);
}

- (NSString *)capitalizedString {
    Text text = TEXT_OF(self);
    SCOPED_BUFFER(mapped);
    bool in_word = false;
    for (NSUInteger index = 0; index < text.length;) {
        uint32_t code_point = text_next(text, &(NSUInteger){index});
        append_in_case(&mapped, text, &index, in_word ? LOWER : TITLE);
        if (!is_case_ignorable(code_point)) in_word = is_in_categories(code_point, CASED_CATEGORIES);
    }
    return string_with_buffer(&mapped);
}

- (NSString *)decomposedStringWithCanonicalMapping {
    return normalized_string(TEXT_OF(self), UTF8PROC_DECOMPOSE);
}

- (NSString *)precomposedStringWithCanonicalMapping {
    return normalized_string(TEXT_OF(self), UTF8PROC_COMPOSE);
}

- (NSString *)decomposedStringWithCompatibilityMapping {
    return normalized_string(TEXT_OF(self), UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT);
}

- (NSString *)precomposedStringWithCompatibilityMapping {
    return normalized_string(TEXT_OF(self), UTF8PROC_COMPOSE | UTF8PROC_COMPAT);
}

- (NSString *)stringByFoldingWithOptions:(NSStringCompareOptions)options locale:(id)locale {
    require_no_locale(self, _cmd, locale);
    SCOPED_BUFFER(folded);
    buffer_append_folded(&folded, TEXT_OF(self), options | NSLiteralSearch);
    // Finding the accents took apart kana and Hangul too.
    if (options & NSDiacriticInsensitiveSearch) return string_composed_from(buffer_text(&folded));
    return string_with_buffer(&folded);
}

@end
