// NSString and NSMutableString: the class cluster, editing, encodings, numbers and bad input.
// flags: -fobjc-arc-exceptions
#include "text_checks.h"

#import <objc/runtime.h>

// The least that a subclass must supply.
@interface Alphabet : NSString
@end
@implementation Alphabet
- (NSUInteger)length {
    return 26;
}
- (unichar)characterAtIndex:(NSUInteger)index {
    return (unichar)('a' + index);
}
@end

@interface Journal : NSMutableString
@property NSMutableString *text;
@property int edits;
@end
@implementation Journal
- (instancetype)init {
    if ((self = [super init])) _text = [NSMutableString string];
    return self;
}
- (NSUInteger)length {
    return _text.length;
}
- (unichar)characterAtIndex:(NSUInteger)index {
    return [_text characterAtIndex:index];
}
- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string {
    _edits++;
    [_text replaceCharactersInRange:range withString:string];
}
@end

@interface Unfinished : NSString
@end
@implementation Unfinished
@end

static void concrete_classes(void) {
    CHECK_STR(object_getClassName(@"literal"), "__NSCFConstantString");
    CHECK_STR(object_getClassName([NSString string]), "__NSCFConstantString");
    CHECK_STR(object_getClassName([NSString alloc]), "NSPlaceholderString");
    CHECK_STR(object_getClassName([NSMutableString string]), "__NSCFString");
    const char *tagged[] = {"q", "QZ!~{}|", "abcdefghi", "eilotrm.apd"},
               *stored[] = {"é", "qqqqqqqq", "abcdefghij"};
    for (size_t i = 0; i < 4; i++) {
        NSString *string = [NSString stringWithUTF8String:tagged[i]];
        CHECK_STR(object_getClassName(string), "NSTaggedPointerString");
        CHECK_TEXT(string, tagged[i]);
    }
    for (size_t i = 0; i < 3; i++) CHECK_STR(object_getClassName(@(stored[i])), "__NSCFString");
    CHECK_TEXT([[[@"x" class] alloc] initWithString:@"fresh"], "fresh");
    __weak NSString *weak = @"immortal";
    CHECK_TEXT(weak, "immortal");
}

static void equality_ignores_the_representation(void) {
    NSMutableString *widened = [@"é" mutableCopy];
    [widened setString:@"abc"];
    NSArray *forms = @[
        @"abc", [@"abcd" substringToIndex:3], widened, [@"abc" mutableCopy], [Journal stringWithString:@"abc"]
    ];
    for (NSString *first in forms) {
        for (NSString *second in forms)
            CHECK([first isEqual:second] && [first isEqualToString:second] && first.hash == second.hash);
        CHECK(![first isEqual:@"abd"] && ![first isEqual:@3] && ![first isEqual:nil] &&
              ![first isEqualToString:nothing()]);
    }
    CHECK_EQ(@"a\0b".length, 3);
    CHECK_EQ(@"a\0b".hash, [NSString stringWithFormat:@"a%Cb", (unichar)0].hash);
    CHECK(![@"é" isEqualToString:@"e\u0301"]);
}

static void copies(void) {
    NSString *fixed = [NSString stringWithFormat:@"long enough to be stored %d", 1];
    CHECK([fixed copy] == fixed);
    NSMutableString *edited = [fixed mutableCopy];
    NSString *snapshot = [edited copy];
    const char *bytes = edited.UTF8String;
    [edited setString:repeated(@"x", 500)];
    CHECK([snapshot isEqual:fixed]);
    CHECK_TEXT(fixed, bytes);
    CHECK_RAISES(NSInvalidArgumentException,
                 "Attempt to mutate immutable object with appendString:", [(id)snapshot appendString:@"!"]);
    CHECK_RAISES(NSInvalidArgumentException, "immutable", [(id) @"literal" setString:@""]);
}

static void subclasses(void) {
    NSString *alphabet = [Alphabet new];
    CHECK_TEXT(alphabet.uppercaseString, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    CHECK_TEXT([alphabet substringWithRange:NSMakeRange(2, 3)], "cde");
    CHECK_RANGE([alphabet rangeOfString:@"xy"], 23, 2);
    CHECK([[NSString stringWithFormat:@"%@", alphabet] isEqual:alphabet]);
    Journal *journal = [Journal stringWithFormat:@"%d apples", 2];
    [journal appendFormat:@", %d pears", 3];
    [journal deleteCharactersInRange:NSMakeRange(0, 2)];
    [journal insertString:@"¡" atIndex:0];
    [journal replaceOccurrencesOfString:@"p" withString:@"P" options:0 range:whole(journal)];
    CHECK_TEXT(journal, "¡aPPles, 3 Pears");
    CHECK_EQ(journal.edits, 5);
    CHECK_RAISES(NSInvalidArgumentException, "only defined for abstract class.  Define -[Unfinished length]!",
                 [Unfinished new].length);
}

static void derived_strings(void) {
    CHECK_TEXT([@"naïve" substringFromIndex:2], "ïve");
    CHECK_TEXT([@"naïve" substringFromIndex:5], "");
    CHECK_TEXT([@"na" stringByAppendingString:@"ïve"], "naïve");
    CHECK_TEXT(([@"n" stringByAppendingFormat:@"=%d", 4]), "n=4");
    CHECK_TEXT([@"abcdef" stringByReplacingCharactersInRange:NSMakeRange(1, 3) withString:@"😀"], "a😀ef");
    CHECK_TEXT([@"abc" stringByPaddingToLength:9 withString:@". " startingAtIndex:1], "abc . . .");
    CHECK_TEXT([@"abc" stringByPaddingToLength:2 withString:@"." startingAtIndex:0], "ab");
    NSMutableString *doubled = [@"ab" mutableCopy];
    for (int i = 0; i < 8; i++) [doubled appendString:doubled];
    [doubled insertString:doubled atIndex:2];
    [doubled appendFormat:@"%@%@", doubled, doubled];
    CHECK([doubled isEqual:repeated(@"ab", 3 * 512)]);
}

static void long_substrings_stand_alone(void) {
    NSString *middle, *inner;
    @autoreleasepool {
        NSString *source = [NSString stringWithFormat:@"<(%@)>", repeated(@"ab", 500)];
        middle = [source substringWithRange:NSMakeRange(1, 1002)];
        inner = [middle substringWithRange:NSMakeRange(1, 1000)];
    }
    middle = nil;
    CHECK_TEXT(inner, repeated(@"ab", 500).UTF8String);
    CHECK_EQ([[inner stringByAppendingString:@"é"] substringToIndex:1000].hash, inner.hash);
    NSMutableString *edited = [inner mutableCopy];
    NSString *before = [edited substringFromIndex:2];
    [edited setString:repeated(@"x", 1000)];
    CHECK([inner hasPrefix:before]);
}

static void bad_input_changes_nothing(void) {
    NSMutableString *text = [@"hello" mutableCopy];
    CHECK_RAISES(NSRangeException, "-[__NSCFString characterAtIndex:]: Range or index out of bounds",
                 [text characterAtIndex:5]);
    CHECK_RAISES(NSRangeException,
                 "*** -[__NSCFConstantString substringFromIndex:]: Index 9 out of bounds; string length 5",
                 [@"hello" substringFromIndex:9]);
    CHECK_RAISES(NSRangeException, "Range {3, 10} out of bounds; string length 5",
                 [text substringWithRange:NSMakeRange(3, 10)]);
    CHECK_RAISES(NSRangeException, "out of bounds",
                 [text deleteCharactersInRange:NSMakeRange(2, NSUIntegerMax)]);
    CHECK_RAISES(NSRangeException, "out of bounds", [text insertString:@"x" atIndex:6]);
    CHECK_RAISES(NSInvalidArgumentException, "nil argument", [text appendString:nothing()]);
    CHECK_RAISES(NSInvalidArgumentException, "-[NSPlaceholderString initWithString:]: nil argument",
                 [NSString stringWithString:nothing()]);
    CHECK_RAISES(NSInvalidArgumentException, "+[NSString stringWithUTF8String:]: NULL cString",
                 [NSString stringWithUTF8String:[nothing() UTF8String]]);
    CHECK_RAISES(NSInvalidArgumentException, "length]: unrecognized selector", [text appendString:(id) @4]);
    CHECK_RAISES(NSInvalidArgumentException, "padIndex",
                 [text stringByPaddingToLength:9 withString:@"" startingAtIndex:0]);
    CHECK_RAISES(NSMallocException, "Cannot allocate",
                 [text stringByPaddingToLength:NSUIntegerMax withString:@" " startingAtIndex:0]);
    CHECK_TEXT(text, "hello");
}

static NSString *decoded(const char *bytes, NSUInteger length, NSStringEncoding encoding) {
    return [[NSString alloc] initWithBytes:bytes length:length encoding:encoding];
}

static void utf8(void) {
    const char *invalid[] = {
        "\x80", "a\xC3", "\xC3(", "\xC0\xAF", "\xE0\x80\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xFF"};
    for (size_t i = 0; i < sizeof invalid / sizeof *invalid; i++)
        CHECK([NSString stringWithUTF8String:invalid[i]] == nil);
    CHECK_TEXT([NSString stringWithUTF8String:"\xEF\xBB\xBFmarked"], "marked");
    CHECK_EQ(@"aé果😀".length, 5);
    CHECK_EQ([@"aé果😀" lengthOfBytesUsingEncoding:NSUTF8StringEncoding], 10);
    CHECK_TEXT([@"😀" substringToIndex:1], NULL);
    char bytes[4];
    CHECK([@"aé" getCString:bytes maxLength:4 encoding:NSUTF8StringEncoding]);
    CHECK_STR(bytes, "aé");
    CHECK(![@"aé" getCString:bytes maxLength:3 encoding:NSUTF8StringEncoding]);
    NSUInteger used;
    NSRange left;
    CHECK([@"-aé果" getBytes:bytes
                   maxLength:4
                  usedLength:&used
                    encoding:NSUTF8StringEncoding
                     options:0
                       range:NSMakeRange(1, 3)
              remainingRange:&left]);
    CHECK_EQ(used, 3);
    CHECK_RANGE(left, 3, 1);
}

static void other_encodings(void) {
    CHECK_TEXT(decoded("caf\xE9", 4, NSISOLatin1StringEncoding), "café");
    CHECK_TEXT(decoded("\x80", 1, NSWindowsCP1252StringEncoding), "€");
    CHECK_TEXT(decoded("\xFE\xFF\0A", 4, NSUTF16StringEncoding), "A");
    CHECK(!decoded("\xE9", 1, NSASCIIStringEncoding) && !decoded("abc", 3, NSUTF16StringEncoding) &&
          !decoded("a", 1, 999));
    CHECK_TEXT([@"A" dataUsingEncoding:NSUTF16StringEncoding].debugDescription, "<fffe4100>");
    CHECK_TEXT([@"😀" dataUsingEncoding:NSUTF32BigEndianStringEncoding].debugDescription, "<0001f600>");
    CHECK_EQ([@"AB" lengthOfBytesUsingEncoding:NSUTF16StringEncoding], 4);
    CHECK_EQ([@"AB" maximumLengthOfBytesUsingEncoding:NSUTF8StringEncoding], 6);
    CHECK(![@"é" canBeConvertedToEncoding:NSASCIIStringEncoding] &&
          ![@"é" dataUsingEncoding:NSASCIIStringEncoding]);
    CHECK_STR([@"é" cStringUsingEncoding:NSMacOSRomanStringEncoding], "\x8E");
    CHECK_TEXT([@"é😀!" dataUsingEncoding:NSASCIIStringEncoding allowLossyConversion:YES].debugDescription,
               "<653f21>");
    NSStringEncoding japanese[] = {NSShiftJISStringEncoding, NSJapaneseEUCStringEncoding,
                                   NSISO2022JPStringEncoding};
    for (size_t i = 0; i < 3; i++)
        CHECK_TEXT([[NSString alloc] initWithData:[@"日a本" dataUsingEncoding:japanese[i]]
                                         encoding:japanese[i]],
                   "日a本");
    CHECK_TEXT(
        [@"a b/é?%"
            stringByAddingPercentEncodingWithAllowedCharacters:NSCharacterSet.URLPathAllowedCharacterSet],
        "a%20b/%C3%A9%3F%25");
    CHECK_TEXT(@"a%20b%c3%A9".stringByRemovingPercentEncoding, "a bé");
    CHECK(!@"100%".stringByRemovingPercentEncoding && !@"%zz".stringByRemovingPercentEncoding &&
          !@"%ff".stringByRemovingPercentEncoding);
}

static void numbers(void) {
    CHECK_EQ(@" \t-42 apples".intValue, -42);
    CHECK_EQ(@"x1".intValue, 0);
    CHECK_EQ(@"99999999999".intValue, INT_MAX);
    CHECK_EQ(@"-99999999999999999999999".longLongValue, LLONG_MIN);
    CHECK_EQ(@"+9223372036854775807".integerValue, NSIntegerMax);
    CHECK(@" 1.5e2é".doubleValue == 150 && @".5".floatValue == 0.5F && @"2e".doubleValue == 2);
    CHECK(@"0x10".doubleValue == 0 && @"inf".doubleValue == 0 && @"-.".doubleValue == 0);
    CHECK(@"YES".boolValue && @" true".boolValue && @"-007".boolValue && !@"0.9".boolValue &&
          !@"no".boolValue);
}

static void names_and_ranges(void) {
    CHECK(!NSStringFromClass(nothing()) && !NSClassFromString(nothing()) && !NSSelectorFromString(nothing()));
    CHECK(NSClassFromString(@"Alphabet") == [Alphabet class] && !NSClassFromString(@"Alphabet\0x"));
    CHECK_TEXT(NSStringFromSelector(NSSelectorFromString(@"größe:")), "größe:");
    CHECK(NSProtocolFromString(NSStringFromProtocol(@protocol(NSCopying))) == @protocol(NSCopying));
    CHECK_RANGE(NSRangeFromString(@"{3, 14}"), 3, 14);
    CHECK_RANGE(NSRangeFromString(@"at 7"), 7, 0);
    CHECK_RANGE(NSUnionRange(NSMakeRange(1, 2), NSMakeRange(7, 1)), 1, 7);
    CHECK_RANGE(NSIntersectionRange(NSMakeRange(1, 5), NSMakeRange(4, 9)), 4, 2);
    CHECK_RANGE(NSIntersectionRange(NSMakeRange(1, 3), NSMakeRange(4, 9)), 0, 0);
    CHECK_TEXT(NSLocalizedString(@"Cancel", @"a button"), "Cancel");
    int calls = 0;
    CHECK_EQ(MIN(MAX(++calls, -1), ABS(-5)), 1);
    CHECK_EQ(calls, 1);
}

static void paths(void) {
    // A path, its last component, its extension, and what deleting each leaves.
    NSArray *table = @[
        @[ @"/tmp/a.tar.gz", @"a.tar.gz", @"gz", @"/tmp", @"/tmp/a.tar" ],
        @[ @"/tmp/é.app/", @"é.app", @"app", @"/tmp", @"/tmp/é" ],
        @[ @"/tmp", @"tmp", @"", @"/", @"/tmp" ],
        @[ @"a.b/.hidden", @".hidden", @"", @"a.b", @"a.b/.hidden" ],
        @[ @"scratch///", @"scratch", @"", @"", @"scratch" ],
        @[ @"/", @"/", @"", @"/", @"/" ],
        @[ @"", @"", @"", @"", @"" ],
    ];
    for (NSArray<NSString *> *row in table) {
        CHECK_TEXT(row[0].lastPathComponent, row[1].UTF8String);
        CHECK_TEXT(row[0].pathExtension, row[2].UTF8String);
        CHECK_TEXT(row[0].stringByDeletingLastPathComponent, row[3].UTF8String);
        CHECK_TEXT(row[0].stringByDeletingPathExtension, row[4].UTF8String);
    }
    CHECK_JOINED(@"/a//b/".pathComponents, "/|a|b|/");
    CHECK_TEXT([NSString pathWithComponents:@"/a//b/".pathComponents], "/a/b");
    CHECK_JOINED(([@"/tmp/" stringsByAppendingPaths:@[ @"/a/", @"" ]]), "/tmp/a|/tmp");
    CHECK_TEXT([@"" stringByAppendingPathComponent:@"a"], "a");
    CHECK_TEXT([@"/tmp/" stringByAppendingPathExtension:@"d"], "/tmp.d");
    CHECK(![@"/" stringByAppendingPathExtension:@"d"] && @"/a".absolutePath && !@"a/".absolutePath);
    CHECK_STR(@"é".fileSystemRepresentation, "é");
    CHECK_RAISES(NSCharacterConversionException, "file name", @"a\0b".fileSystemRepresentation);
}

int main(void) {
    @autoreleasepool {
        concrete_classes();
        equality_ignores_the_representation();
        copies();
        subclasses();
        derived_strings();
        long_substrings_stand_alone();
        bad_input_changes_nothing();
        utf8();
        other_encodings();
        numbers();
        names_and_ranges();
        paths();
    }
}
