// Replacing a regular expression's matches from a template. The result is built beside the
// original, so a mutable string changes once, and not at all if anything raises.
#import "foundation/regex/syntax.h"
#import "foundation/text/concrete.h"
#import <Foundation/NSRegularExpression.h>

// Appends `range` of the string with its matches replaced, and returns how many there were.
static NSUInteger append_replacing(TextBuffer *buffer, NSRegularExpression *self, SEL _cmd, NSString *string,
                                   NSMatchingOptions options, NSRange range, NSString *replacement) {
    require_argument(self, _cmd, string);
    require_argument(self, _cmd, replacement);
    string = [NSString stringWithString:string];
    Text text = TEXT_OF(string);
    __block NSUInteger count = 0, copied = range.location;
    [self enumerateMatchesInString:string
                           options:options & ~NSMatchingReportCompletion
                             range:range
                        usingBlock:^(NSTextCheckingResult *match, NSMatchingFlags flags, BOOL *stop) {
                            buffer_append(buffer, text_between(text, copied, match.range.location));
                            buffer_append(buffer, TEXT_OF([self replacementStringForResult:match
                                                                                  inString:string
                                                                                    offset:0
                                                                                  template:replacement]));
                            copied = NSMaxRange(match.range);
                            count++;
                        }];
    buffer_append(buffer, text_between(text, copied, NSMaxRange(range)));
    return count;
}

// Takes the first digit, and further ones for as long as they still name a group.
static NSUInteger read_group_number(Text text, NSUInteger *index, NSUInteger groups) {
    NSUInteger number = text_at(text, (*index)++) - '0';
    while (is_ascii_digit(text_peek(text, *index)) && number * 10 + text_at(text, *index) - '0' < groups)
        number = number * 10 + text_at(text, (*index)++) - '0';
    return number;
}

@implementation NSRegularExpression (NSReplacement)

+ (NSString *)escapedTemplateForString:(NSString *)string {
    return string_by_escaping(string, "\\$");
}

- (NSString *)replacementStringForResult:(NSTextCheckingResult *)result
                                inString:(NSString *)string
                                  offset:(NSInteger)offset
                                template:(NSString *)replacement {
    Text text = TEXT_OF(replacement);
    NSUInteger groups = result.numberOfRanges;
    SCOPED_BUFFER(expanded);
    for (NSUInteger index = 0; index < text.length;) {
        unichar unit = text_at(text, index++);
        if (unit == '$' && is_ascii_digit(text_peek(text, index))) {
            NSUInteger group = read_group_number(text, &index, groups);
            NSRange range = group < groups ? [result rangeAtIndex:group] : NSMakeRange(0, 0);
            range.location += (NSUInteger)offset;
            if (range.length > 0)
                buffer_append(&expanded, string_text_in_range(string, _cmd, range, &(TextScratch){{0}}));
        } else if (unit != '\\') {
            buffer_append_unit(&expanded, unit);
        } else if (index < text.length) {
            buffer_append_unit(&expanded, text_at(text, index++));
        }
    }
    return string_with_buffer(&expanded);
}

- (NSString *)stringByReplacingMatchesInString:(NSString *)string
                                       options:(NSMatchingOptions)options
                                         range:(NSRange)range
                                  withTemplate:(NSString *)replacement {
    SCOPED_BUFFER(replaced);
    append_replacing(&replaced, self, _cmd, string, options, range, replacement);
    return string_with_range_replaced(TEXT_OF(string), range, &replaced);
}

- (NSUInteger)replaceMatchesInString:(NSMutableString *)string
                             options:(NSMatchingOptions)options
                               range:(NSRange)range
                        withTemplate:(NSString *)replacement {
    SCOPED_BUFFER(replaced);
    NSUInteger count = append_replacing(&replaced, self, _cmd, string, options, range, replacement);
    if (count > 0) [string replaceCharactersInRange:range withString:string_with_buffer(&replaced)];
    return count;
}

@end
