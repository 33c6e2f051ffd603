// Seeded property tests that hold strings against naive models.
#include "text_checks.h"

enum { MAX_LENGTH = 4096 };

static NSString *random_string(NSArray<NSString *> *pieces, NSUInteger max_count) {
    NSMutableString *string = [NSMutableString string];
    for (NSUInteger count = random_below(max_count + 1); count > 0; count--)
        [string appendString:pieces[random_below(pieces.count)]];
    return string;
}

static void edits_match_an_array(NSArray<NSString *> *pieces) {
    static unichar model[MAX_LENGTH], actual[MAX_LENGTH];
    NSUInteger length = 0;
    NSMutableString *string = [NSMutableString string];
    for (int step = 0; step < 40; step++) {
        NSUInteger places[] = {0, length, random_below(length + 1)}, start = places[random_below(3)];
        NSUInteger removed = random_below(2) ? random_below(length - start + 1) : 0;
        NSString *inserted = length < 100 && random_below(8) == 0 ? string : random_string(pieces, 20);
        NSUInteger added = inserted.length;
        memmove(model + start + added, model + start + removed, (length - start - removed) * sizeof *model);
        for (NSUInteger i = 0; i < added; i++) model[start + i] = [inserted characterAtIndex:i];
        if (start == length)
            [string appendString:inserted];
        else
            [string replaceCharactersInRange:NSMakeRange(start, removed) withString:inserted];
        length += added - removed;
        CHECK_EQ(string.length, length);
        [string getCharacters:actual];
        CHECK(memcmp(actual, model, length * sizeof *model) == 0);
        NSString *fresh = [NSString stringWithCharacters:model length:length];
        CHECK([fresh isEqual:string] && [string isEqual:fresh] && fresh.hash == string.hash);
    }
}

static void short_strings_survive_packing(void) {
    char bytes[13];
    NSUInteger length = random_below(sizeof bytes);
    for (NSUInteger i = 0; i < length; i++)
        bytes[i] = random_below(8) ? "eilotrm.ap01bDXY"[random_below(16)] : (char)random_below(128);
    NSString *string = [[NSString alloc] initWithBytes:bytes length:length encoding:NSASCIIStringEncoding];
    CHECK_EQ(string.length, length);
    CHECK(memcmp(string.UTF8String, bytes, length) == 0);
    CHECK_EQ(string.hash, [string.mutableCopy hash]);
}

// The model encodes each code point by hand.
static void utf8_round_trips(void) {
    char bytes[4 * 40 + 1], *end = bytes;
    NSUInteger units = 0;
    for (NSUInteger count = random_below(40); count > 0; count--) {
        uint32_t limits[] = {0x80, 0x80, 0x800, 0xD800, 0x110000},
                 code = 1 + (uint32_t)random_below(limits[random_below(5)] - 1);
        if ((code >= 0xD800 && code < 0xE000) || code == 0xFEFF) continue;
        int tail = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
        units += tail == 3 ? 2 : 1;
        *end++ = (char)("\x00\xC0\xE0\xF0"[tail] | code >> 6 * tail);
        while (tail-- > 0) *end++ = (char)(0x80 | (code >> 6 * tail & 0x3F));
    }
    *end = '\0';
    NSString *string = @(bytes);
    CHECK_EQ(string.length, units);
    CHECK_TEXT(string, bytes);
    NSData *utf32 = [string dataUsingEncoding:NSUTF32StringEncoding];
    CHECK_TEXT([[NSString alloc] initWithData:utf32 encoding:NSUTF32StringEncoding], bytes);
}

static bool splits_cluster(NSString *string, NSUInteger index) {
    return index < string.length && [string characterAtIndex:index] == 0x301;
}

// Tries every range, nearest first.
static NSRange naive_search(NSString *haystack, NSString *needle, NSStringCompareOptions options) {
    NSUInteger length = haystack.length;
    bool backwards = options & NSBackwardsSearch;
    for (NSUInteger skipped = 0; skipped < (options & NSAnchoredSearch ? 1 : length); skipped++)
        for (NSUInteger count = 1; count <= MIN(length - skipped, 2 * needle.length + 2); count++) {
            NSRange range = NSMakeRange(backwards ? length - skipped - count : skipped, count);
            bool splits =
                splits_cluster(haystack, range.location) || splits_cluster(haystack, NSMaxRange(range));
            if (splits && !(options & NSLiteralSearch)) continue;
            if ([haystack compare:needle options:options range:range] == NSOrderedSame) return range;
        }
    return NSMakeRange(NSNotFound, 0);
}

static void searches_match_a_naive_one(NSArray<NSString *> *pieces) {
    NSString *haystack = random_string(pieces, 60), *needle = random_string(pieces, 3);
    NSStringCompareOptions modes[] = {0, NSLiteralSearch, NSCaseInsensitiveSearch};
    NSStringCompareOptions options =
        modes[random_below(3)] | (check_random() & (NSBackwardsSearch | NSAnchoredSearch));
    NSRange expected = naive_search(haystack, needle, options);
    CHECK_RANGE([haystack rangeOfString:needle options:options], expected.location, expected.length);
    NSString *rejoined = [[haystack componentsSeparatedByString:needle] componentsJoinedByString:@"<>"];
    CHECK([rejoined isEqual:[haystack stringByReplacingOccurrencesOfString:needle withString:@"<>"]]);
}

static void order_is_that_of_the_decomposed_forms(NSArray<NSString *> *pieces) {
    NSString *start = random_string(pieces, 12);
    NSString *first = [start stringByAppendingString:random_string(pieces, 3)],
             *second = [start stringByAppendingString:random_string(pieces, 3)];
    CHECK_EQ([first compare:second],
             [first.decomposedStringWithCanonicalMapping compare:second.decomposedStringWithCanonicalMapping
                                                         options:NSLiteralSearch]);
    CHECK_EQ([first localizedStandardCompare:second], -[second localizedStandardCompare:first]);
}

// Each of these would take minutes if a step cost time in proportion to the whole string.
static void long_strings_stay_linear(void) {
    enum { COUNT = 100000 };
    NSMutableString *queue = [NSMutableString string];
    for (int i = 0; i < COUNT; i++) [queue insertString:@"éééééééé" atIndex:i % 2 ? queue.length : 0];
    while (queue.length > 0) [queue deleteCharactersInRange:NSMakeRange(0, 8)];
    NSString *text = repeated(@"é,", COUNT);
    CHECK_EQ([text componentsSeparatedByString:@"é"].count, COUNT + 1);
    while (text.length > 0) text = [text substringFromIndex:2];
    CHECK_RANGE([repeated(@"a", COUNT) rangeOfString:[repeated(@"A", COUNT / 2) stringByAppendingString:@"b"]
                                             options:NSCaseInsensitiveSearch],
                NSNotFound, 0);
    CHECK([repeated(@"\u0301\u0323", COUNT).decomposedStringWithCanonicalMapping
        hasPrefix:repeated(@"\u0323", COUNT)]);
}

int main(void) {
    NSArray *alphabets =
        @[ @[ @"a", @"b", @"A" ], @[ @"a", @"e", @"E", @"é", @"e\u0301", @"ß", @"s", @"😀", @"1" ] ];
    NSArray *mostly_ascii =
        [[repeated(@"x y ", 50) stringByAppendingString:@"é"] componentsSeparatedByString:@" "];
    for (int round = 0; round < 2000; round++) {
        @autoreleasepool {
            NSArray *pieces = alphabets[round % 2];
            if (round < 60) edits_match_an_array(round % 3 ? pieces : mostly_ascii);
            short_strings_survive_packing();
            utf8_round_trips();
            searches_match_a_naive_one(pieces);
            order_is_that_of_the_decomposed_forms(pieces);
        }
    }
    @autoreleasepool {
        long_strings_stay_linear();
    }
}
