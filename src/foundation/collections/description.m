// Writes the descriptions of collections. Nested collections are asked for theirs by message, so
// that subclasses and categories can replace the format.
#import "foundation/collections/description.h"

#import "foundation/text/concrete.h"

#import <Foundation/NSArray.h>
#import <Foundation/NSData.h>
#import <Foundation/NSException.h>
#import <Foundation/NSString.h>

enum { DEEPEST_NESTING = 500, INDENT_WIDTH = 4 };

static _Thread_local unsigned nesting;

static unsigned enter_nesting(void) {
    if (nesting == DEEPEST_NESTING)
        [NSException
             raise:NSInvalidArgumentException
            format:@"*** cannot describe a collection that contains itself or is nested more than %d deep",
                   DEEPEST_NESTING];
    return nesting++;
}

static void leave_nesting(const unsigned *outer) { nesting = *outer; }

#define SCOPED_NESTING                                                                                       \
    __attribute__((cleanup(leave_nesting), unused)) unsigned outer_nesting = enter_nesting()

static void append_indented(TextBuffer *buffer, NSUInteger level, const char *ascii) {
    buffer_append_repeated(buffer, ' ', level * INDENT_WIDTH);
    buffer_append(buffer, text_ascii(ascii));
}

static bool needs_quotes(Text text) {
    for (NSUInteger i = 0; i < text.length; i++) {
        uint32_t unit = ascii_lower(text_at(text, i));
        if (!is_ascii_digit(unit) && (unit < 'a' || unit > 'z')) return true;
    }
    return text.length == 0;
}

static void append_escaped(TextBuffer *buffer, unichar unit) {
    static const char letters[ASCII_LIMIT] = {
        ['"'] = '"',  ['\\'] = '\\', ['\a'] = 'a', ['\b'] = 'b', ['\t'] = 't',
        ['\n'] = 'n', ['\v'] = 'v',  ['\f'] = 'f', ['\r'] = 'r'};
    if (unit == 0 || unit >= ASCII_LIMIT) {
        buffer_append(buffer, text_ascii("\\U"));
        buffer_append_hex_byte(buffer, unit >> CHAR_BIT, LOWER_HEX_DIGITS);
        buffer_append_hex_byte(buffer, (uint8_t)unit, LOWER_HEX_DIGITS);
    } else if (letters[unit]) {
        buffer_append(buffer, text_narrow((char[]){'\\', letters[unit]}, 2));
    } else {
        buffer_append_unit(buffer, unit);
    }
}

static void append_string(TextBuffer *buffer, NSString *string, bool may_quote) {
    Text text = TEXT_OF(string ?: @"(null)");
    if (!may_quote || !needs_quotes(text)) {
        buffer_append(buffer, text);
        return;
    }
    buffer_append_unit(buffer, '"');
    for (NSUInteger i = 0; i < text.length; i++) append_escaped(buffer, text_at(text, i));
    buffer_append_unit(buffer, '"');
}

// Arrays and dictionaries quote whatever is not part of a property list. Sets quote only strings.
static void append_member(TextBuffer *buffer, id member, id locale, NSUInteger level, bool in_set) {
    if ([member isKindOfClass:[NSString class]]) {
        append_string(buffer, string_is_concrete(member) ? member : [member description], true);
    } else if ([member respondsToSelector:@selector(descriptionWithLocale:indent:)]) {
        append_string(buffer, [member descriptionWithLocale:locale indent:level], false);
    } else {
        bool is_localised = [member respondsToSelector:@selector(descriptionWithLocale:)];
        append_string(buffer, is_localised ? [member descriptionWithLocale:locale] : [member description],
                      !in_set && ![member isKindOfClass:[NSData class]]);
    }
}

static NSString *describe_members(id<NSFastEnumeration> members, id locale, NSUInteger level, bool in_set) {
    SCOPED_NESTING;
    SCOPED_BUFFER(buffer);
    append_indented(&buffer, level, in_set ? "{(" : "(");
    Text separator = text_ascii("\n");
    for (id member in members) {
        buffer_append(&buffer, separator);
        append_indented(&buffer, level + 1, "");
        append_member(&buffer, member, locale, level + 1, in_set);
        separator = text_ascii(",\n");
    }
    buffer_append_unit(&buffer, '\n');
    append_indented(&buffer, level, in_set ? ")}" : ")");
    return string_with_buffer(&buffer);
}

NSString *describe_array(NSArray *array, id locale, NSUInteger level) {
    return describe_members(array, locale, level, false);
}

NSString *describe_set(id<NSFastEnumeration> set, id locale, NSUInteger level) {
    return describe_members(set, locale, level, true);
}

static NSArray *keys_in_printing_order(NSDictionary *dictionary) {
    NSArray *keys = dictionary.allKeys;
    for (id key in keys)
        if (![key isKindOfClass:[NSString class]]) return keys;
    return [keys sortedArrayUsingSelector:@selector(compare:)];
}

NSString *describe_dictionary(NSDictionary *dictionary, id locale, NSUInteger level) {
    SCOPED_NESTING;
    SCOPED_BUFFER(buffer);
    append_indented(&buffer, level, "{\n");
    for (id key in keys_in_printing_order(dictionary)) {
        append_indented(&buffer, level + 1, "");
        append_member(&buffer, key, locale, level + 1, false);
        buffer_append(&buffer, text_ascii(" = "));
        append_member(&buffer, [dictionary objectForKey:key], locale, level + 1, false);
        buffer_append(&buffer, text_ascii(";\n"));
    }
    append_indented(&buffer, level, "}");
    return string_with_buffer(&buffer);
}

NSString *join_descriptions(NSArray *array, NSString *separator) {
    SCOPED_BUFFER(buffer);
    Text between = TEXT_OF([[separator copy] autorelease]);
    bool is_first = true;
    for (id object in array) {
        if (!is_first) buffer_append(&buffer, between);
        append_string(&buffer, string_is_concrete(object) ? object : [object description], false);
        is_first = false;
    }
    return string_with_buffer(&buffer);
}
