// A recursive-descent reader of RFC 8259. As on a Mac, it also allows a comma before a closing bracket.
// Each reading function returns an object that its caller owns, or nil after noting the problem.
#import "foundation/json/json.h"
#import "foundation/text/numbers.h"

typedef struct {
    Text text;
    NSUInteger position, depth;
    NSJSONReadingOptions options;
    const char *problem;
} Reader;

static id fail(Reader *reader, const char *problem) {
    reader->problem = reader->position < reader->text.length ? problem : "Unexpected end of file";
    return nil;
}

static unichar peek(const Reader *reader) { return text_peek(reader->text, reader->position); }

static bool take(Reader *reader, unichar unit) {
    if (peek(reader) != unit) return false;
    reader->position++;
    return true;
}

static void skip_space(Reader *reader) {
    while (take(reader, ' ') || take(reader, '\n') || take(reader, '\t') || take(reader, '\r')) {}
}

static bool take_after_space(Reader *reader, unichar unit) {
    skip_space(reader);
    return take(reader, unit);
}

static bool take_digits(Reader *reader) {
    NSUInteger start = reader->position;
    while (is_ascii_digit(peek(reader))) reader->position++;
    return reader->position > start;
}

static id read_word(Reader *reader, const char *word, id value) {
    for (; *word; word++)
        if (!take(reader, (unichar)*word)) return fail(reader, "Invalid value");
    return [value retain];
}

// Nil if it does not fit in 64 bits.
static NSNumber *new_integer(Text digits, bool negative) NS_RETURNS_RETAINED {
    unsigned long long magnitude;
    text_read_digits(digits, 10, &magnitude);
    if (magnitude == ULLONG_MAX && !text_equal(digits, text_ascii("18446744073709551615"))) return nil;
    if (!negative) return [[NSNumber alloc] initWithUnsignedLongLong:magnitude];
    return magnitude <= 1ULL << 63 ? [[NSNumber alloc] initWithLongLong:(long long)-magnitude] : nil;
}

static id read_number(Reader *reader) {
    NSUInteger start = reader->position;
    bool negative = take(reader, '-');
    if (!take(reader, '0') && !take_digits(reader)) return fail(reader, "Invalid value");
    if (is_ascii_digit(peek(reader))) return fail(reader, "Number with leading zero");
    NSUInteger integer_end = reader->position;
    if (take(reader, '.') && !take_digits(reader))
        return fail(reader, "Number with decimal point but no additional digits");
    if (take(reader, 'e') || take(reader, 'E')) {
        if (!take(reader, '+')) take(reader, '-');
        if (!take_digits(reader)) return fail(reader, "Number with 'e' but no additional digits");
    }
    if (reader->position == integer_end) {
        NSNumber *integer = new_integer(text_between(reader->text, start + negative, integer_end), negative);
        if (integer) return integer;
    }
    double real = 0;
    text_read_double(text_between(reader->text, start, reader->position), &real);
    if (isfinite(real)) return [[NSNumber alloc] initWithDouble:real];
    reader->position = start;
    return fail(reader, "Number is too large");
}

// The unit that "uXXXX" stands for, or -1.
static int take_hex_unit(Reader *reader) {
    int high = text_hex_byte(reader->text, reader->position + 1),
        low = text_hex_byte(reader->text, reader->position + 3);
    if (peek(reader) != 'u' || high < 0 || low < 0) return -1;
    reader->position += 5;
    return high << 8 | low;
}

// Reads what follows a backslash.
static bool append_escape(Reader *reader, TextBuffer *string) {
    for (int i = 0; JSON_ESCAPE_LETTERS[i]; i++) {
        if (!take(reader, (unichar)JSON_ESCAPE_LETTERS[i])) continue;
        buffer_append_unit(string, (unichar)JSON_ESCAPED[i]);
        return true;
    }
    int unit = take_hex_unit(reader);
    if (unit < 0 || is_low_surrogate((uint32_t)unit)) return false;
    buffer_append_unit(string, (unichar)unit);
    if (!is_high_surrogate((uint32_t)unit)) return true;
    unit = take(reader, '\\') ? take_hex_unit(reader) : -1;
    buffer_append_unit(string, (unichar)unit);
    return is_low_surrogate((uint32_t)unit);
}

// This and the containers' readers begin after the opening character.
static __attribute__((noinline)) id read_string(Reader *reader, bool mutable) {
    SCOPED_BUFFER(string);
    for (;;) {
        NSUInteger start = reader->position;
        for (unichar unit; (unit = peek(reader)) >= ' ' && unit != '"' && unit != '\\';) reader->position++;
        buffer_append(&string, text_between(reader->text, start, reader->position));
        if (take(reader, '"')) break;
        if (!take(reader, '\\')) return fail(reader, "Unescaped control character");
        if (!append_escape(reader, &string)) return fail(reader, "Invalid escape sequence");
    }
    return mutable ? mutable_string_create(buffer_text(&string)) : string_create(buffer_text(&string));
}

static id read_value(Reader *reader);

static bool read_element(Reader *reader, id array) {
    id element = read_value(reader);
    if (element) [array addObject:element];
    [element release];
    return element != nil;
}

static bool read_member(Reader *reader, id dictionary) {
    id key =
        take(reader, '"') ? read_string(reader, false) : fail(reader, "No string key for value in object");
    if (!key) return false;
    id value =
        take_after_space(reader, ':') ? read_value(reader) : fail(reader, "No value for key in object");
    if (value) [dictionary setObject:value forKey:key];
    [value release];
    [key release];
    return value != nil;
}

static bool read_items(Reader *reader, id container, unichar closer, bool (*read_item)(Reader *, id)) {
    while (!take_after_space(reader, closer)) {
        if (!read_item(reader, container)) return false;
        if (take_after_space(reader, ',') || peek(reader) == closer) continue;
        fail(reader, closer == ']' ? "Badly formed array" : "Badly formed object");
        return false;
    }
    return true;
}

static id read_container(Reader *reader, Class cls, unichar closer, bool (*read_item)(Reader *, id)) {
    if (++reader->depth > JSON_MAX_DEPTH) {
        reader->position--;
        return fail(reader, "Too many nested arrays or dictionaries");
    }
    id container = [cls new], result = nil;
    if (read_items(reader, container, closer, read_item))
        result = reader->options & NSJSONReadingMutableContainers ? [container retain] : [container copy];
    [container release];
    reader->depth--;
    return result;
}

static id read_value(Reader *reader) {
    if (take_after_space(reader, '"'))
        return read_string(reader, reader->options & NSJSONReadingMutableLeaves);
    if (take(reader, '[')) return read_container(reader, [NSMutableArray class], ']', read_element);
    if (take(reader, '{')) return read_container(reader, [NSMutableDictionary class], '}', read_member);
    switch (peek(reader)) {
    case 't': return read_word(reader, "true", @YES);
    case 'f': return read_word(reader, "false", @NO);
    case 'n': return read_word(reader, "null", [NSNull null]);
    default: return read_number(reader);
    }
}

static id read_document(Reader *reader) {
    skip_space(reader);
    if (!(reader->options & NSJSONReadingFragmentsAllowed) && peek(reader) != '[' && peek(reader) != '{')
        return fail(reader,
                    "JSON text did not start with array or object and option to allow fragments not set");
    id value = read_value(reader);
    if (!value) return nil;
    skip_space(reader);
    if (reader->position == reader->text.length) return value;
    [value release];
    return fail(reader, "Garbage at end");
}

id json_read(Text text, NSJSONReadingOptions options, NSString **problem) {
    Reader reader = {.text = text, .options = options};
    id value = read_document(&reader);
    if (value) return [value autorelease];
    NSUInteger line = 1, column = 0;
    for (NSUInteger i = 0; i < reader.position; i++) {
        bool ends_line = text_at(text, i) == '\n';
        line += ends_line;
        column = ends_line ? 0 : column + 1;
    }
    *problem = [NSString stringWithFormat:@"%s around line %lu, column %lu.", reader.problem, line, column];
    return nil;
}
