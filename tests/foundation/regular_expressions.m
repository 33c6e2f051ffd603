// NSRegularExpression, NSTextCheckingResult and NSRegularExpressionSearch.
// flags: -fobjc-arc-exceptions
#include "text_checks.h"
#include <objc/runtime.h>

static NSRegularExpression *compiled(NSString *pattern, NSRegularExpressionOptions options) {
    return [NSRegularExpression regularExpressionWithPattern:pattern options:options error:NULL];
}

// The string with each match in brackets.
static NSString *marked_in(NSString *pattern, NSString *string, NSMatchingOptions options, NSRange range) {
    return [compiled(pattern, 0) stringByReplacingMatchesInString:string
                                                          options:options
                                                            range:range
                                                     withTemplate:@"[$0]"];
}

static NSString *marked(NSString *pattern, NSRegularExpressionOptions options, NSString *string) {
    return [compiled(pattern, options) stringByReplacingMatchesInString:string
                                                                options:0
                                                                  range:whole(string)
                                                           withTemplate:@"[$0]"];
}

static void groups(void) {
    NSRegularExpression *expression = compiled(@"(?<word>\\w+)(!)?", 0);
    NSString *text = @"😀 été ok!";
    NSArray<NSTextCheckingResult *> *matches = [expression matchesInString:text options:0 range:whole(text)];
    CHECK(matches.count == 2 && expression.numberOfCaptureGroups == 2 && matches[0].numberOfRanges == 3);
    CHECK_RANGE([matches[0] rangeWithName:@"word"], 3, 3);
    CHECK_RANGE([matches[0] rangeWithName:@"other"], NSNotFound, 0);
    CHECK_RANGE([matches[0] rangeAtIndex:2], NSNotFound, 0);
    CHECK_RANGE([[matches[1] resultByAdjustingRangesWithOffset:-7] rangeAtIndex:2], 2, 1);
    CHECK_RAISES(NSInvalidArgumentException, "invalid offset",
                 [matches[1] resultByAdjustingRangesWithOffset:-8]);
    CHECK_RAISES(NSRangeException, "index 3 out of bounds", [matches[0] rangeAtIndex:3]);
    CHECK_RANGE([expression rangeOfFirstMatchInString:text options:0 range:NSMakeRange(4, 5)], 4, 2);
    CHECK_EQ([expression numberOfMatchesInString:text options:NSMatchingAnchored range:whole(text)], 0);
    CHECK([expression isEqual:compiled(expression.pattern, 0)] && matches[0].regularExpression == expression);
}

static void pattern_options(void) {
    CHECK_TEXT(marked(@"é", NSRegularExpressionCaseInsensitive, @"É"), "[É]");
    CHECK_TEXT(marked(@"a b # [comment", NSRegularExpressionAllowCommentsAndWhitespace, @"ab"), "[ab]");
    CHECK_TEXT(marked(@"[a.]", NSRegularExpressionIgnoreMetacharacters, @"a[a.]"), "a[[a.]]");
    CHECK_TEXT(marked(@"a.+", NSRegularExpressionDotMatchesLineSeparators, @"a\nb"), "[a\nb]");
    CHECK_TEXT(marked(@"^.$", NSRegularExpressionAnchorsMatchLines, @"a\r\nb\u2028c"), "[a]\r\n[b]\u2028[c]");
    CHECK_TEXT(marked(@".+", NSRegularExpressionUseUnixLineSeparators, @"a\r\nb"), "[a\r]\n[b]");
    CHECK_TEXT(marked(@"a*", 0, @"😀aab"), "[]😀[aa][]b[]");
}

static void icu_syntax(void) {
    CHECK_TEXT(marked(@"[\\u4e00-\\u9fa5]+|\\ud83d\\ude00|\\U0001F601|\\x{41}", 0, @"果园 😀😁A"),
               "[果园] [😀][😁][A]");
    CHECK_TEXT(marked(@"[\\w-.]+", 0, @"a-b.c d"), "[a-b.c] [d]");
    CHECK_TEXT(marked(@"[a-z&&[^aeiou]]+", 0, @"strong"), "[str]o[ng]");
    CHECK_TEXT(marked(@"[\\p{L}--\\p{Lu}]+", 0, @"aéÉb"), "[aé]É[b]");
    CHECK_TEXT(marked(@"[[a-z]-[b]]", 0, @"ab-"), "[a]b-");
    CHECK_TEXT(marked(@"[^a[0-9]]", 0, @"a1b"), "a1[b]");
    CHECK_TEXT(marked(@"[[:digit:]x]|[:upper:]|[]:-]|\\Q[\\E", 0, @"1xA]-[z"), "[1][x][A][]][-][[]z");
    CHECK_TEXT(marked(@"[+--]|[.^]", 0, @",^a"), "[,][^]a");
}

static void bounds(void) {
    NSRange middle = NSMakeRange(1, 2);
    CHECK_TEXT(marked_in(@"^\\w+$", @"abcd", 0, middle), "a[bc]d");
    CHECK_TEXT(marked_in(@"^b|c$", @"abcd", NSMatchingWithoutAnchoringBounds, middle), "abcd");
    CHECK_TEXT(marked_in(@"(?<=a)\\w+(?=d)", @"abcd", 0, middle), "abcd");
    CHECK_TEXT(marked_in(@"(?<=a)\\w+(?=d)", @"abcd", NSMatchingWithTransparentBounds, middle), "a[bc]d");
    CHECK_TEXT(marked_in(@"^\\w+$", @"abcd", NSMatchingWithTransparentBounds, middle), "a[bc]d");
    CHECK_TEXT(marked_in(@"\\w+", @"abcd", NSMatchingWithTransparentBounds, middle), "a[bc]d");
    CHECK_TEXT(marked_in(@"^b|\\bb", @"abcd",
                         NSMatchingWithTransparentBounds | NSMatchingWithoutAnchoringBounds, middle),
               "abcd");
    CHECK_EQ([compiled(@".", 0) numberOfMatchesInString:@"😀😀" options:0 range:middle], 2);
}

static void templates(void) {
    NSMutableString *text = [@"a=1, b=2" mutableCopy];
    CHECK_EQ([compiled(@"(\\w)=(\\d)", 0) replaceMatchesInString:text
                                                         options:0
                                                           range:whole(text)
                                                    withTemplate:@"$20\\$$1$9$"],
             2);
    CHECK_TEXT(text, "10$a$, 20$b$");
    CHECK_TEXT([NSRegularExpression escapedTemplateForString:@"$1\\"], "\\$1\\\\");
    CHECK_TEXT([NSRegularExpression escapedPatternForString:@"a.b(c)"], "a\\.b\\(c\\)");
}

static void string_methods(void) {
    CHECK_RANGE([@"ab 123" rangeOfString:@"\\d+" options:NSRegularExpressionSearch], 3, 3);
    CHECK_RANGE([@"ab" rangeOfString:@"(" options:NSRegularExpressionSearch], NSNotFound, 0);
    CHECK_TEXT([@"a Ab ab"
                   stringByReplacingOccurrencesOfString:@"(a)(b)"
                                             withString:@"$2$1"
                                                options:NSRegularExpressionSearch | NSCaseInsensitiveSearch
                                                  range:NSMakeRange(1, 4)],
               "a bA ab");
}

static void bad_input(void) {
    for (NSString *pattern in
         @[ @"(", @"[a", @"[a&&", @"a\\", @"", repeated(@"[", 100000), repeated(@"(", 100000) ]) {
        NSError *error = nil;
        CHECK(![NSRegularExpression regularExpressionWithPattern:pattern options:0 error:&error]);
        CHECK([error.domain isEqual:NSCocoaErrorDomain] && error.code == 2048);
    }
    NSRegularExpression *explosive = compiled(@"(*LIMIT_MATCH=1000)^(a+)+$", 0);
    NSString *text = [repeated(@"a", 40) stringByAppendingString:@"b"];
    CHECK_RAISES(NSRangeException, "out of bounds",
                 [explosive firstMatchInString:@"a" options:0 range:NSMakeRange(0, 2)]);
    CHECK_RAISES(NSInvalidArgumentException, "nil argument",
                 [explosive firstMatchInString:nothing() options:0 range:NSMakeRange(0, 0)]);
    CHECK_RAISES(NSGenericException, "match limit exceeded",
                 [explosive firstMatchInString:text options:0 range:whole(text)]);
    __block NSMatchingFlags reported = 0;
    [explosive enumerateMatchesInString:text
                                options:NSMatchingReportCompletion
                                  range:whole(text)
                             usingBlock:^(NSTextCheckingResult *match, NSMatchingFlags flags, BOOL *stop) {
                                 reported = flags;
                             }];
    CHECK_EQ(reported, NSMatchingCompleted | NSMatchingInternalError);
}

// A tokeniser's loop, which must not convert the rest of the text for each token.
static void searching_piece_by_piece(void) {
    NSString *text = repeated(@"one token ", 20000);
    NSRegularExpression *word = compiled(@"\\w+", 0);
    NSUInteger count = 0;
    for (NSUInteger at = 0; at + 1 < text.length; count++)
        at = NSMaxRange([word rangeOfFirstMatchInString:text
                                                options:0
                                                  range:NSMakeRange(at, text.length - at)]);
    CHECK_EQ(count, 40000);
}

// A mock of a class may match a pattern for each message that the class is sent.
static void matching_makes_no_data_objects(void) {
    Method allocate = class_getClassMethod([NSMutableData class], @selector(dataWithLength:));
    IMP original = method_setImplementation(allocate, (IMP)abort);
    CHECK_EQ([compiled(@"a", 0) numberOfMatchesInString:@"banana" options:0 range:NSMakeRange(0, 6)], 3);
    method_setImplementation(allocate, original);
}

int main(void) {
    @autoreleasepool {
        groups();
        pattern_options();
        icu_syntax();
        bounds();
        templates();
        string_methods();
        bad_input();
        matching_makes_no_data_objects();
        searching_piece_by_piece();
    }
}
