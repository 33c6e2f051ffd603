// Searching a string, and the replacing, splitting and trimming that are built on searches.
#import "foundation/support/memory.h"
#import "foundation/text/character_table.h"
#import "foundation/text/concrete.h"
#import "foundation/text/search.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSRegularExpression.h>

// nil for a malformed pattern, which matches nothing.
static NSRegularExpression *expression_for(NSString *pattern, NSStringCompareOptions options) {
    NSRegularExpressionOptions flags =
        options & NSCaseInsensitiveSearch ? NSRegularExpressionCaseInsensitive : 0;
    return [NSRegularExpression regularExpressionWithPattern:pattern options:flags error:NULL];
}

static NSMatchingOptions matching_options_for(NSStringCompareOptions options) {
    return options & NSAnchoredSearch ? NSMatchingAnchored : 0;
}

// Where a search of `range` begins.
static NSRange search_start(NSRange range, NSStringCompareOptions options) {
    return NSMakeRange(options & NSBackwardsSearch ? NSMaxRange(range) : range.location, 0);
}

static NSRange find_string(NSString *self, SEL _cmd, NSString *target, NSStringCompareOptions options,
                           NSRange range) {
    require_argument(self, _cmd, target);
    if (!(options & NSRegularExpressionSearch))
        return string_find_near(
            self, _cmd, range, search_start(range, options),
            ^(Text text, NSUInteger origin) { return text_find(text, TEXT_OF(target), options); });
    require_string_range(self, _cmd, range, self.length);
    NSRegularExpression *expression = expression_for(target, options);
    if (!expression) return RANGE_NOT_FOUND;
    return [expression rangeOfFirstMatchInString:self options:matching_options_for(options) range:range];
}

static BOOL contains(NSString *self, SEL _cmd, NSString *target, NSStringCompareOptions options) {
    require_argument(self, _cmd, target);
    return text_find(TEXT_OF(self), TEXT_OF(target), options).length > 0;
}

static NSUInteger append_replacing_forwards(TextBuffer *buffer, Text text, Text target, Text replacement,
                                            NSStringCompareOptions options) {
    NSUInteger count = 0;
    for (NSRange match; (match = text_find(text, target, options)).length > 0;) {
        buffer_append(buffer, text_between(text, 0, match.location));
        buffer_append(buffer, replacement);
        text = text_from(text, NSMaxRange(match));
        count++;
        if (options & NSAnchoredSearch) break;
    }
    buffer_append(buffer, text);
    return count;
}

static NSUInteger append_replacing_backwards(TextBuffer *buffer, Text text, Text target, Text replacement,
                                             NSStringCompareOptions options) {
    NSRange front = NSMakeRange(buffer->length, 0);
    NSUInteger count = 0;
    for (NSRange match; (match = text_find(text, target, options)).length > 0;) {
        buffer_replace(buffer, front, text_from(text, NSMaxRange(match)));
        buffer_replace(buffer, front, replacement);
        text = text_between(text, 0, match.location);
        count++;
        if (options & NSAnchoredSearch) break;
    }
    buffer_replace(buffer, front, text);
    return count;
}

NSUInteger append_with_replacements(TextBuffer *buffer, NSString *self, SEL _cmd, NSRange range,
                                    NSString *target, NSString *replacement, NSStringCompareOptions options) {
    require_argument(self, _cmd, target);
    require_argument(self, _cmd, replacement);
    Text text = TEXT_IN_RANGE(range);
    if (options & NSRegularExpressionSearch) {
        NSMutableString *replaced = [mutable_string_create(text) autorelease];
        NSUInteger count =
            [expression_for(target, options) replaceMatchesInString:replaced
                                                            options:matching_options_for(options)
                                                              range:text_range(text)
                                                       withTemplate:replacement];
        buffer_append(buffer, TEXT_OF(replaced));
        return count;
    }
    if (options & NSBackwardsSearch)
        return append_replacing_backwards(buffer, text, TEXT_OF(target), TEXT_OF(replacement), options);
    return append_replacing_forwards(buffer, text, TEXT_OF(target), TEXT_OF(replacement), options);
}

static NSRange find_character(Text text, const CharacterTable *table, NSStringCompareOptions options) {
    bool anchored = options & NSAnchoredSearch;
    if (text.length == 0) return RANGE_NOT_FOUND;
    NSUInteger start, end;
    uint32_t candidate;
    if (options & NSBackwardsSearch) {
        start = end = anchored ? text.length : text_span_backwards(text, table, false);
        if (end == 0) return RANGE_NOT_FOUND;
        candidate = text_previous(text, &start);
    } else {
        start = end = anchored ? 0 : text_span(text, table, false);
        if (start == text.length) return RANGE_NOT_FOUND;
        candidate = text_next(text, &end);
    }
    return character_table_contains(table, candidate) ? NSMakeRange(start, end - start) : RANGE_NOT_FOUND;
}

static inline NSArray *split(Text text, NSRange(NS_NOESCAPE ^ find_separator)(Text rest)) {
    NSMutableArray *components = [NSMutableArray array];
    for (;;) {
        NSRange separator = find_separator(text);
        NSString *component =
            string_create(separator.length > 0 ? text_between(text, 0, separator.location) : text);
        [components addObject:component];
        [component release];
        if (separator.length == 0) return components;
        text = text_from(text, NSMaxRange(separator));
    }
}

@implementation NSString (NSStringSearching)

- (BOOL)hasPrefix:(NSString *)string {
    require_argument(self, _cmd, string);
    Text prefix = TEXT_OF(string);
    return prefix.length > 0 && prefix.length <= self.length &&
           text_equal(TEXT_IN_RANGE(text_range(prefix)), prefix);
}

- (BOOL)hasSuffix:(NSString *)string {
    require_argument(self, _cmd, string);
    Text suffix = TEXT_OF(string);
    NSUInteger length = self.length;
    return suffix.length > 0 && suffix.length <= length &&
           text_equal(TEXT_IN_RANGE(NSMakeRange(length - suffix.length, suffix.length)), suffix);
}

- (BOOL)containsString:(NSString *)string {
    return contains(self, _cmd, string, 0);
}

- (BOOL)localizedCaseInsensitiveContainsString:(NSString *)string {
    return contains(self, _cmd, string, NSCaseInsensitiveSearch);
}

- (BOOL)localizedStandardContainsString:(NSString *)string {
    return contains(self, _cmd, string, NSCaseInsensitiveSearch | NSDiacriticInsensitiveSearch);
}

- (NSRange)rangeOfString:(NSString *)string {
    require_argument(self, _cmd, string);
    return text_find(TEXT_OF(self), TEXT_OF(string), 0);
}

- (NSRange)rangeOfString:(NSString *)string options:(NSStringCompareOptions)options {
    return find_string(self, _cmd, string, options, NSMakeRange(0, self.length));
}

- (NSRange)rangeOfString:(NSString *)string options:(NSStringCompareOptions)options range:(NSRange)range {
    return find_string(self, _cmd, string, options, range);
}

- (NSRange)rangeOfCharacterFromSet:(NSCharacterSet *)set {
    return find_character(TEXT_OF(self), required_character_table(self, _cmd, set), 0);
}

- (NSRange)rangeOfCharacterFromSet:(NSCharacterSet *)set options:(NSStringCompareOptions)options {
    return find_character(TEXT_OF(self), required_character_table(self, _cmd, set), options);
}

- (NSRange)rangeOfCharacterFromSet:(NSCharacterSet *)set
                           options:(NSStringCompareOptions)options
                             range:(NSRange)range {
    const CharacterTable *table = required_character_table(self, _cmd, set);
    return string_find_near(self, _cmd, range, search_start(range, options),
                            ^(Text text, NSUInteger origin) { return find_character(text, table, options); });
}

- (NSString *)stringByReplacingOccurrencesOfString:(NSString *)target withString:(NSString *)replacement {
    return [self stringByReplacingOccurrencesOfString:target
                                           withString:replacement
                                              options:0
                                                range:NSMakeRange(0, self.length)];
}

- (NSString *)stringByReplacingOccurrencesOfString:(NSString *)target
                                        withString:(NSString *)replacement
                                           options:(NSStringCompareOptions)options
                                             range:(NSRange)range {
    SCOPED_BUFFER(replaced);
    append_with_replacements(&replaced, self, _cmd, range, target, replacement, options);
    return string_with_range_replaced(TEXT_OF(self), range, &replaced);
}

- (NSArray<NSString *> *)componentsSeparatedByString:(NSString *)separator {
    require_argument(self, _cmd, separator);
    Text needle = TEXT_OF(separator);
    return split(TEXT_OF(self), ^(Text rest) { return text_find(rest, needle, 0); });
}

- (NSArray<NSString *> *)componentsSeparatedByCharactersInSet:(NSCharacterSet *)separators {
    const CharacterTable *table = required_character_table(self, _cmd, separators);
    return split(TEXT_OF(self), ^(Text rest) { return find_character(rest, table, 0); });
}

- (NSString *)stringByTrimmingCharactersInSet:(NSCharacterSet *)set {
    const CharacterTable *table = required_character_table(self, _cmd, set);
    Text text = TEXT_OF(self);
    text = text_from(text, text_span(text, table, true));
    return string_with_part(self, text_between(text, 0, text_span_backwards(text, table, true)));
}

@end
