// Writes JSON in the layout that a Mac does. Each function returns nil, or why it could not go on.
#import "foundation/json/json.h"

typedef struct {
    TextBuffer *output;
    NSJSONWritingOptions options;
    NSUInteger depth;
} Writer;

static void put(const Writer *writer, const char *ascii) { buffer_append(writer->output, text_ascii(ascii)); }

static void start_line(const Writer *writer) {
    if (!(writer->options & NSJSONWritingPrettyPrinted)) return;
    put(writer, "\n");
    buffer_append_repeated(writer->output, ' ', 2 * writer->depth);
}

static void write_string(const Writer *writer, Text text) {
    bool escapes_slashes = !(writer->options & NSJSONWritingWithoutEscapingSlashes);
    put(writer, "\"");
    for (NSUInteger i = 0; i < text.length; i++) {
        unichar unit = text_at(text, i);
        if (unit >= ' ' && unit != '"' && unit != '\\' && (unit != '/' || !escapes_slashes)) {
            buffer_append_unit(writer->output, unit);
            continue;
        }
        const char *escaped = JSON_ESCAPED, *found = unit ? strchr(escaped, unit) : NULL;
        put(writer, found ? (char[]){'\\', JSON_ESCAPE_LETTERS[found - escaped], '\0'} : "\\u00");
        if (!found) buffer_append_hex_byte(writer->output, (uint8_t)unit, LOWER_HEX_DIGITS);
    }
    put(writer, "\"");
}

static NSString *write_number(const Writer *writer, NSNumber *number) {
    double real = number.doubleValue;
    if (!isfinite(real))
        return [NSString
            stringWithFormat:@"Invalid number value (%s) in JSON write", isnan(real) ? "NaN" : "infinite"];
    NSString *spelling = number == (id)kCFBooleanTrue     ? @"true"
                         : number == (id)kCFBooleanFalse  ? @"false"
                         : strchr("fd", *number.objCType) ? [NSString stringWithFormat:@"%.17g", real]
                                                          : number.stringValue;
    buffer_append(writer->output, TEXT_OF(spelling));
    return nil;
}

static NSString *write_value(const Writer *writer, id value);

// With a dictionary, the items are its keys.
static NSString *write_items(const Writer *writer, NSArray *items, NSDictionary *dictionary) {
    Writer inner = {writer->output, writer->options, writer->depth + 1};
    if (inner.depth > JSON_MAX_DEPTH) return @"Too many nested arrays or dictionaries in JSON write";
    bool is_pretty = writer->options & NSJSONWritingPrettyPrinted, is_first = true;
    put(writer, dictionary ? "{" : "[");
    for (id item in items) {
        if (!is_first) put(writer, ",");
        is_first = false;
        start_line(&inner);
        if (dictionary) {
            write_string(writer, TEXT_OF(item));
            put(writer, is_pretty ? " : " : ":");
        }
        NSString *problem = write_value(&inner, dictionary ? dictionary[item] : item);
        if (problem) return problem;
    }
    if (is_first && is_pretty) put(writer, "\n");
    start_line(writer);
    put(writer, dictionary ? "}" : "]");
    return nil;
}

static NSString *write_dictionary(const Writer *writer, NSDictionary *dictionary) {
    NSArray *keys = dictionary.allKeys;
    for (id key in keys)
        if (![key isKindOfClass:[NSString class]]) return @"Invalid (non-string) key in JSON dictionary";
    if (writer->options & NSJSONWritingSortedKeys)
        keys = [keys sortedArrayUsingSelector:@selector(localizedStandardCompare:)];
    return write_items(writer, keys, dictionary);
}

static NSString *write_value(const Writer *writer, id value) {
    if ([value isKindOfClass:[NSArray class]]) return write_items(writer, value, nil);
    if ([value isKindOfClass:[NSDictionary class]]) return write_dictionary(writer, value);
    if (writer->depth == 0 && !(writer->options & NSJSONWritingFragmentsAllowed))
        return @"Invalid top-level type in JSON write";
    if ([value isKindOfClass:[NSNumber class]]) return write_number(writer, value);
    if ([value isKindOfClass:[NSString class]])
        write_string(writer, TEXT_OF(value));
    else if (value == [NSNull null])
        put(writer, "null");
    else
        return [NSString stringWithFormat:@"Invalid type in JSON write (%@)", [value class]];
    return nil;
}

NSString *json_write(TextBuffer *output, id object, NSJSONWritingOptions options) {
    return write_value(&(Writer){output, options, 0}, object);
}
