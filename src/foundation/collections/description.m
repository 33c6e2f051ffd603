// Writes the descriptions of collections. Nested collections are asked for theirs by message, so
// that subclasses and categories can replace the format.
#import "foundation/collections/description.h"

#import <Foundation/NSArray.h>
#import <Foundation/NSData.h>
#import <Foundation/NSException.h>
#import <Foundation/NSString.h>
#include <string.h>

enum { DEEPEST_NESTING = 500 };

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

static void append_indented(NSMutableString *text, NSUInteger level, NSString *string) {
    for (NSUInteger i = 0; i < level; i++) [text appendString:@"    "];
    [text appendString:string];
}

static bool needs_quotes(NSString *string) {
    NSUInteger length = string.length;
    for (NSUInteger i = 0; i < length; i++) {
        unichar unit = [string characterAtIndex:i];
        unichar lower = unit | ('a' - 'A');
        if (!(unit >= '0' && unit <= '9') && !(lower >= 'a' && lower <= 'z')) return true;
    }
    return length == 0;
}

static NSString *quoted(NSString *string) {
    static const char escaped[] = "\"\\\a\b\t\n\v\f\r";
    static const char letters[] = "\"\\abtnvfr";
    if (!needs_quotes(string)) return string;
    NSMutableString *text = [NSMutableString stringWithString:@"\""];
    NSUInteger length = string.length;
    NSUInteger written = 0;
    for (NSUInteger i = 0; i < length; i++) {
        unichar unit = [string characterAtIndex:i];
        bool is_printable_ascii = unit > 0 && unit < 0x80;
        const char *escape = is_printable_ascii ? strchr(escaped, unit) : NULL;
        if (is_printable_ascii && !escape) continue;
        [text appendString:[string substringWithRange:NSMakeRange(written, i - written)]];
        written = i + 1;
        if (escape)
            [text appendFormat:@"\\%c", letters[escape - escaped]];
        else
            [text appendFormat:@"\\U%04x", unit];
    }
    [text appendString:[string substringFromIndex:written]];
    [text appendString:@"\""];
    return text;
}

// Arrays and dictionaries quote whatever is not part of a property list. Sets quote only strings.
static NSString *describe_member(id member, id locale, NSUInteger level, bool in_set) {
    if ([member isKindOfClass:[NSString class]]) return quoted(member);
    if ([member respondsToSelector:@selector(descriptionWithLocale:indent:)])
        return [member descriptionWithLocale:locale indent:level] ?: @"(null)";
    NSString *description = [member respondsToSelector:@selector(descriptionWithLocale:)]
                                ? [member descriptionWithLocale:locale]
                                : [member description];
    if (!description) return @"(null)";
    return in_set || [member isKindOfClass:[NSData class]] ? description : quoted(description);
}

static NSString *describe_members(id<NSFastEnumeration> members, id locale, NSUInteger level, bool in_set) {
    SCOPED_NESTING;
    NSMutableString *text = [NSMutableString string];
    append_indented(text, level, in_set ? @"{(" : @"(");
    NSString *separator = @"\n";
    for (id member in members) {
        [text appendString:separator];
        append_indented(text, level + 1, describe_member(member, locale, level + 1, in_set));
        separator = @",\n";
    }
    [text appendString:@"\n"];
    append_indented(text, level, in_set ? @")}" : @")");
    return text;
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
    NSMutableString *text = [NSMutableString string];
    append_indented(text, level, @"{\n");
    for (id key in keys_in_printing_order(dictionary)) {
        append_indented(text, level + 1, describe_member(key, locale, level + 1, false));
        [text appendString:@" = "];
        [text appendString:describe_member([dictionary objectForKey:key], locale, level + 1, false)];
        [text appendString:@";\n"];
    }
    append_indented(text, level, @"}");
    return text;
}
