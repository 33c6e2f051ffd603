// Comparing, searching, mapping and segmenting strings, where Unicode and the options matter.
#include "text_checks.h"

static void comparison(void) {
    CHECK_EQ([@"Zebra" compare:@"apple"], NSOrderedAscending);
    CHECK_EQ([@"Zebra" caseInsensitiveCompare:@"apple"], NSOrderedDescending);
    CHECK_EQ([@"café" compare:@"cafe\u0301"], NSOrderedSame);
    CHECK_EQ([@"café" compare:@"cafe\u0301" options:NSLiteralSearch], NSOrderedDescending);
    CHECK_EQ([@"q\u0307\u0323" compare:@"q\u0323\u0307"], NSOrderedSame);
    CHECK_EQ([@"Straße" caseInsensitiveCompare:@"STRASSE"], NSOrderedSame);
    CHECK_EQ([@"résumé" compare:@"resume" options:NSDiacriticInsensitiveSearch], NSOrderedSame);
    CHECK_EQ([@"が" compare:@"か" options:NSDiacriticInsensitiveSearch], NSOrderedDescending);
    CHECK_EQ([@"ＡＢ" compare:@"AB" options:NSWidthInsensitiveSearch], NSOrderedSame);
    CHECK_EQ([@"1.9" compare:@"1.10" options:NSNumericSearch], NSOrderedAscending);
    CHECK_EQ([@"é100" compare:@"é19" options:NSNumericSearch], NSOrderedDescending);
    CHECK_EQ([@"a" compare:@"A" options:NSCaseInsensitiveSearch | NSForcedOrderingSearch],
             NSOrderedDescending);
    CHECK_EQ([@"xaby" compare:@"ab" options:0 range:NSMakeRange(1, 2)], NSOrderedSame);
    NSArray *names = @[ @"b10", @"Éa", @"B2", @"eb", @"_z", @"Ea", @"ea", @"b2" ];
    CHECK_JOINED([names sortedArrayUsingSelector:@selector(localizedCompare:)], "_z|b10|b2|B2|ea|Ea|Éa|eb");
    CHECK_JOINED([names sortedArrayUsingSelector:@selector(localizedStandardCompare:)],
                 "_z|b2|B2|b10|ea|Ea|Éa|eb");
    CHECK_EQ([@"É" localizedCaseInsensitiveCompare:@"é"], NSOrderedSame);
    CHECK_TEXT([@"Mädchen" commonPrefixWithString:@"MA\u0308DEL" options:NSCaseInsensitiveSearch], "Mäd");
    CHECK_TEXT([@"Mad" commonPrefixWithString:@"Mäd" options:0], "M");
}

static void searching(void) {
    CHECK_RANGE([@"a cafe\u0301!" rangeOfString:@"café"], 2, 5);
    CHECK_RANGE([@"cafe\u0301" rangeOfString:@"cafe"], NSNotFound, 0);
    CHECK_RANGE([@"cafe\u0301" rangeOfString:@"cafe" options:NSLiteralSearch], 0, 4);
    CHECK_RANGE([@"Große Straße" rangeOfString:@"SSE" options:NSCaseInsensitiveSearch | NSBackwardsSearch],
                10, 2);
    CHECK_RANGE([@"ß" rangeOfString:@"s" options:NSCaseInsensitiveSearch], NSNotFound, 0);
    CHECK_RANGE([@"abab" rangeOfString:@"ab" options:0 range:NSMakeRange(1, 3)], 2, 2);
    CHECK_RANGE([@"abc" rangeOfString:@""], NSNotFound, 0);
    CHECK([@"éab" hasPrefix:@"é"] && [@"éab" hasSuffix:@"ab"] && ![@"ab" hasPrefix:@""] &&
          ![@"b" hasSuffix:@"ab"]);
    CHECK([@"Crème" localizedStandardContainsString:@"CREM"] &&
          ![@"Crème" localizedCaseInsensitiveContainsString:@"CREM"]);
    CHECK_RAISES(NSInvalidArgumentException, "nil argument", [@"a" containsString:nothing()]);
    CHECK_RAISES(NSRangeException, "out of bounds",
                 [@"a" rangeOfString:@"a" options:0 range:NSMakeRange(1, 1)]);
}

static void replacing_and_splitting(void) {
    CHECK_TEXT([@"aaa" stringByReplacingOccurrencesOfString:@"aa" withString:@"é"], "éa");
    CHECK_TEXT([@"-aaa-" stringByReplacingOccurrencesOfString:@"aa"
                                                   withString:@"b"
                                                      options:NSBackwardsSearch
                                                        range:NSMakeRange(1, 3)],
               "-ab-");
    CHECK_TEXT([@"aAa" stringByReplacingOccurrencesOfString:@"A"
                                                 withString:@""
                                                    options:NSCaseInsensitiveSearch | NSAnchoredSearch
                                                      range:NSMakeRange(0, 3)],
               "Aa");
    CHECK_JOINED([@", é, , b, " componentsSeparatedByString:@", "], "|é||b|");
    CHECK_EQ([@"" componentsSeparatedByString:@","].count, 1);
    CHECK_JOINED([@"ab" componentsSeparatedByString:@""], "ab");
}

static void mapping(void) {
    CHECK_TEXT(@"az@[`{AZ".uppercaseString, "AZ@[`{AZ");
    CHECK_TEXT(@"az@[`{AZ".lowercaseString, "az@[`{az");
    CHECK_TEXT(@"straße ﬁn é 𐐨".uppercaseString, "STRASSE FIN É 𐐀");
    CHECK_TEXT(@"ΟΔΟΣ Σ İ".lowercaseString, "οδος σ i̇");
    CHECK_TEXT(@"it's ÉTÉ-time, ǆ ﬁn".capitalizedString, "It's Été-Time, ǅ Fin");
    CHECK([@"é한".decomposedStringWithCanonicalMapping isEqual:@"e\u0301\u1112\u1161\u11AB"]);
    CHECK([@"s\u0307\u0323\u1112\u1161\u11AB".precomposedStringWithCanonicalMapping isEqual:@"\u1E69한"]);
    CHECK([@"ﬁé".decomposedStringWithCompatibilityMapping isEqual:@"fie\u0301"]);
    CHECK([@"①e\u0301".precomposedStringWithCompatibilityMapping isEqual:@"1é"]);
    CHECK_EQ(@"\uFDFA".decomposedStringWithCompatibilityMapping.length, 18);
    CHECK_TEXT([@"Crème 한" stringByFoldingWithOptions:NSDiacriticInsensitiveSearch | NSCaseInsensitiveSearch
                                                locale:nil],
               "creme 한");
}

static NSArray *segments(NSString *string, NSStringEnumerationOptions options) {
    NSMutableArray *found = [NSMutableArray array];
    __block NSUInteger covered = 0;
    [string enumerateSubstringsInRange:whole(string)
                               options:options
                            usingBlock:^(NSString *piece, NSRange range, NSRange enclosing, BOOL *stop) {
                                CHECK([piece isEqual:[string substringWithRange:range]]);
                                covered += enclosing.length;
                                [found addObject:piece];
                            }];
    CHECK_EQ(covered, string.length);
    return found;
}

static void segmenting(void) {
    CHECK_JOINED(segments(@"a\r\n\nb\u2028c\r", NSStringEnumerationByLines), "a||b|c");
    CHECK_JOINED(segments(@"a\u2028b\u2029c", NSStringEnumerationByParagraphs), "a\u2028b|c");
    CHECK_JOINED(segments(@" Can't pay 3,000.50, señor.", NSStringEnumerationByWords),
                 "Can't|pay|3,000.50|señor");
    NSString *clusters = @"e\u0301👨‍👩‍👧🇫🇷🇩🇪\r\n";
    CHECK_JOINED(
        segments(clusters, NSStringEnumerationByComposedCharacterSequences | NSStringEnumerationReverse),
        "\r\n|🇩🇪|🇫🇷|👨‍👩‍👧|e\u0301");
    CHECK_RANGE([clusters rangeOfComposedCharacterSequenceAtIndex:9], 2, 8);
    CHECK_RANGE([clusters rangeOfComposedCharacterSequenceAtIndex:14], 14, 4);
    CHECK_RANGE([clusters rangeOfComposedCharacterSequencesForRange:NSMakeRange(1, 2)], 0, 10);
    CHECK_RANGE([@"ab\r\ncd\ne" lineRangeForRange:NSMakeRange(3, 0)], 0, 4);
    CHECK_RANGE([@"ab\r\ncd\ne" paragraphRangeForRange:NSMakeRange(1, 4)], 0, 7);
    CHECK_RANGE([@"ab\n" lineRangeForRange:NSMakeRange(3, 0)], 3, 0);
    NSUInteger start, end, contents_end;
    [@"a\nbc\r\nd" getLineStart:&start end:&end contentsEnd:&contents_end forRange:NSMakeRange(3, 0)];
    CHECK(start == 2 && contents_end == 4 && end == 6);
    __block int lines = 0;
    [@"1\n2\n3" enumerateLinesUsingBlock:^(NSString *line, BOOL *stop) { *stop = ++lines == 2; }];
    CHECK_EQ(lines, 2);
}

static void editing_while_enumerating(void) {
    NSMutableString *text = [@"one two three" mutableCopy];
    [text enumerateSubstringsInRange:whole(text)
                             options:NSStringEnumerationByWords
                          usingBlock:^(NSString *word, NSRange range, NSRange enclosing, BOOL *stop) {
                              [text replaceCharactersInRange:range withString:[word substringToIndex:1]];
                          }];
    CHECK_TEXT(text, "o t t");
}

int main(void) {
    @autoreleasepool {
        comparison();
        searching();
        replacing_and_splitting();
        mapping();
        segmenting();
        editing_while_enumerating();
    }
}
