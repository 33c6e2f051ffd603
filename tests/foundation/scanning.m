// NSCharacterSet, the string methods that take one, and NSScanner.
#include "text_checks.h"

@interface Vowels : NSCharacterSet
@end
@implementation Vowels
- (BOOL)characterIsMember:(unichar)character {
    return character > 0 && character < 128 && strchr("aeiou", character);
}
@end

static NSCharacterSet *set_of(NSString *members) {
    return [NSCharacterSet characterSetWithCharactersInString:members];
}

static NSString *members_in(NSString *string, NSCharacterSet *set) {
    return [[string componentsSeparatedByCharactersInSet:set.invertedSet] componentsJoinedByString:@""];
}

static void standard_sets(void) {
    NSString *sample = @"aÉǅ果\u0301 7٣½\t\n\u2028\u00A0_.+😀\x01";
    CHECK_TEXT(members_in(sample, NSCharacterSet.letterCharacterSet), "aÉǅ果\u0301");
    CHECK_TEXT(members_in(sample, NSCharacterSet.uppercaseLetterCharacterSet), "Éǅ");
    CHECK_TEXT(members_in(sample, NSCharacterSet.lowercaseLetterCharacterSet), "a");
    CHECK_TEXT(members_in(sample, NSCharacterSet.decimalDigitCharacterSet), "7٣");
    CHECK_TEXT(members_in(sample, NSCharacterSet.alphanumericCharacterSet), "aÉǅ果\u03017٣½");
    CHECK_TEXT(members_in(sample, NSCharacterSet.whitespaceCharacterSet), " \t\u00A0");
    CHECK_TEXT(members_in(sample, NSCharacterSet.newlineCharacterSet), "\n\u2028");
    CHECK_TEXT(members_in(sample, NSCharacterSet.punctuationCharacterSet), "_.");
    CHECK_TEXT(members_in(sample, NSCharacterSet.symbolCharacterSet), "+😀");
    CHECK_TEXT(members_in(sample, NSCharacterSet.controlCharacterSet), "\t\n\x01");
    NSMutableCharacterSet *blank = [NSMutableCharacterSet whitespaceCharacterSet];
    [blank formUnionWithCharacterSet:NSCharacterSet.newlineCharacterSet];
    CHECK([blank isEqual:NSCharacterSet.whitespaceAndNewlineCharacterSet] &&
          blank.hash == NSCharacterSet.whitespaceAndNewlineCharacterSet.hash);
    CHECK(![NSCharacterSet.whitespaceCharacterSet characterIsMember:'\n'] && [blank characterIsMember:0x85]);
}

static void whole_sets(void) {
    NSCharacterSet *set = set_of(@"a😀");
    CHECK([set hasMemberInPlane:1] && ![set hasMemberInPlane:2] &&
          ![set.invertedSet longCharacterIsMember:0x110000]);
    CHECK_EQ(set.bitmapRepresentation.length, 2 * 8192 + 1);
    CHECK([[NSCharacterSet characterSetWithBitmapRepresentation:set.bitmapRepresentation] isEqual:set]);
    CHECK([NSCharacterSet.letterCharacterSet isSupersetOfSet:set_of(@"aé")] &&
          ![set_of(@"aé") isSupersetOfSet:NSCharacterSet.letterCharacterSet]);
    CHECK_RAISES(NSRangeException, "outside Unicode",
                 [NSCharacterSet characterSetWithRange:NSMakeRange(0x10FFFF, 2)]);
    CHECK_RAISES(NSInvalidArgumentException, "not a character set",
                 [@"a" stringByTrimmingCharactersInSet:(id) @"a"]);
    CHECK_TEXT([@"audio file" stringByTrimmingCharactersInSet:[Vowels new]], "dio fil");
}

static void random_edits_match_an_array(void) {
    enum { LIMIT = 1500 };
    bool model[LIMIT] = {0};
    NSCharacterSet *others[] = {NSCharacterSet.letterCharacterSet,
                                NSCharacterSet.nonBaseCharacterSet.invertedSet, set_of(@"aéЖ").invertedSet};
    NSMutableCharacterSet *set = [NSMutableCharacterSet new];
    for (int step = 0; step < 8; step++) {
        NSRange range = NSMakeRange(random_below(LIMIT / 2), random_below(LIMIT / 2));
        NSCharacterSet *other = others[random_below(3)];
        NSUInteger edit = random_below(5);
        if (edit == 0) [set addCharactersInRange:range];
        if (edit == 1) [set removeCharactersInRange:range];
        if (edit == 2) [set formUnionWithCharacterSet:other];
        if (edit == 3) [set formIntersectionWithCharacterSet:other];
        if (edit == 4) [set invert];
        for (unsigned unit = 0; unit < LIMIT; unit++) {
            bool was = model[unit], in_range = NSLocationInRange(unit, range),
                 in_other = [other characterIsMember:unit];
            bool outcomes[] = {was || in_range, was && !in_range, was || in_other, was && in_other, !was};
            model[unit] = outcomes[edit];
            CHECK_EQ([set characterIsMember:unit], model[unit]);
        }
    }
}

static void searching_strings(void) {
    CHECK_RANGE([@"a😀b😀" rangeOfCharacterFromSet:set_of(@"😀") options:NSBackwardsSearch], 4, 2);
    CHECK_RANGE([@"a1" rangeOfCharacterFromSet:set_of(@"1") options:NSAnchoredSearch], NSNotFound, 0);
    CHECK_RANGE([@"1a1" rangeOfCharacterFromSet:set_of(@"1") options:0 range:NSMakeRange(1, 2)], 2, 1);
    CHECK_TEXT([@" \n " stringByTrimmingCharactersInSet:NSCharacterSet.whitespaceAndNewlineCharacterSet], "");
    CHECK_JOINED([@"a,;b" componentsSeparatedByCharactersInSet:set_of(@",;")], "a||b");
}

static void scanning_numbers(void) {
    NSScanner *scanner =
        [NSScanner scannerWithString:@" -12\n99999999999 2.5e1x 0xFF c0de 0x1.8p1 18446744073709551615 - "];
    int small = 0;
    float real = 0;
    unsigned hex = 0;
    unsigned long long large = 0;
    CHECK([scanner scanInt:&small] && small == -12 && scanner.scanLocation == 4);
    CHECK([scanner scanInt:&small] && small == INT_MAX);
    CHECK([scanner scanFloat:&real] && real == 25 && [scanner scanString:@"X" intoString:NULL]);
    CHECK([scanner scanHexInt:&hex] && hex == 0xFF && [scanner scanHexLongLong:&large] && large == 0xC0DE);
    CHECK([scanner scanHexFloat:&real] && real == 3);
    CHECK([scanner scanUnsignedLongLong:&large] && large == ULLONG_MAX);
    NSUInteger location = scanner.scanLocation;
    CHECK(![scanner scanInt:&small] && ![scanner scanDouble:NULL] && small == INT_MAX &&
          scanner.scanLocation == location);
    CHECK(!scanner.atEnd && [scanner scanString:@"-" intoString:NULL] && scanner.atEnd);
    CHECK_RAISES(NSRangeException, "out of bounds", scanner.scanLocation = 500);
}

static void scanning_text(void) {
    NSScanner *scanner = [NSScanner scannerWithString:@"Clé = some value; rest"];
    NSString *found = nil;
    CHECK([scanner scanString:@"CLÉ" intoString:&found]);
    CHECK_TEXT(found, "Clé");
    CHECK(![scanner scanUpToString:@"=" intoString:&found] && [scanner scanCharactersFromSet:set_of(@"=")
                                                                                  intoString:NULL]);
    NSScanner *copy = [scanner copy];
    CHECK([scanner scanUpToCharactersFromSet:set_of(@";") intoString:&found]);
    CHECK_TEXT(found, "some value");
    copy.charactersToBeSkipped = nil;
    copy.caseSensitive = YES;
    CHECK([copy scanUpToString:@"VALUE" intoString:&found]);
    CHECK_TEXT(found, " some value; rest");
}

int main(void) {
    @autoreleasepool {
        standard_sets();
        whole_sets();
        for (int round = 0; round < 20; round++) random_edits_match_an_array();
        searching_strings();
        scanning_numbers();
        scanning_text();
    }
}
