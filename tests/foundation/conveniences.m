// Index paths, rectangles, byte order, the user's folders, and the other names for what objects and strings
// do.
// flags: -fobjc-arc-exceptions
#include "text_checks.h"

static void test_index_paths(void) {
    NSIndexPath *parent = [NSIndexPath indexPathWithIndex:1], *child = [parent indexPathByAddingIndex:4];
    CHECK([child.description hasSuffix:@"> {length = 2, path = 1 - 4}"]);
    CHECK([child indexAtPosition:1] == 4 && [child indexAtPosition:2] == (NSUInteger)NSNotFound);
    CHECK([[NSSet setWithObject:parent] containsObject:[child indexPathByRemovingLastIndex]]);
    CHECK([parent isLessThan:child] && [child isLessThan:[NSIndexPath indexPathWithIndex:2]]);
    CHECK_EQ([[NSIndexPath new] indexPathByRemovingLastIndex].length, 0);
    NSUInteger index;
    CHECK_RAISES(NSRangeException, "bounds", [child getIndexes:&index range:NSMakeRange(2, 1)]);
}

static void test_comparisons(void) {
    CHECK([@2 isEqualTo:@2.0] && [@"a" isNotEqualTo:nil] && [@2 isGreaterThan:@1] && ![@2 isGreaterThan:@2]);
    CHECK([@"a" isLessThanOrEqualTo:@"a"] && [@"b" isGreaterThanOrEqualTo:@"a"] && ![@1 isLessThan:nil]);
}

#define CHECK_RECT(rect, text) CHECK_TEXT(NSStringFromRect(rect), text)

static void test_rectangles(void) {
    NSRect a = NSMakeRect(0, 0, 4, 4), b = NSOffsetRect(a, 3, 2), beside = CGRectOffset(a, 4, 0);
    CHECK_RECT(NSIntersectionRect(a, b), "{{3, 2}, {1, 2}}");
    CHECK_RECT(NSUnionRect(a, b), "{{0, 0}, {7, 6}}");
    CHECK_RECT(NSUnionRect(NSZeroRect, b), "{{3, 2}, {4, 4}}");
    CHECK_RECT(NSIntersectionRect(a, beside), "{{0, 0}, {0, 0}}");
    CHECK_RECT(CGRectUnion(CGRectNull, CGRectInset(a, 1, 1)), "{{1, 1}, {2, 2}}");
    CHECK(CGRectIsNull(CGRectInset(a, 3, 0)) && CGRectIsNull(CGRectIntersection(a, CGRectOffset(a, 5, 0))));
    CHECK(NSContainsRect(a, NSInsetRect(a, 1, 1)) && !NSContainsRect(a, b) &&
          NSIsEmptyRect(NSInsetRect(a, 3, 0)));
    CHECK(NSPointInRect(NSZeroPoint, a) && !NSPointInRect(NSMakePoint(4, 0), a));
    CHECK_RECT(NSRectFromString(@"{{-1.5, 2}, {3e2, 4}}"), "{{-1.5, 2}, {300, 4}}");
    CHECK(NSEqualSizes(NSSizeFromString(@"width=7"), NSMakeSize(7, 0)));
}

static void test_bytes(void) {
    CHECK(CFSwapInt32HostToBig(0x01020304) == 0x04030201 && NSSwapBigShortToHost(0x0102) == 0x0201);
    CHECK(NSSwapLongLong(1) == 1ULL << 56 && NSSwapHostIntToLittle(7) == 7);
    char *block = NSZoneRealloc(NULL, NSZoneCalloc(NULL, 2, 1), 4);
    CHECK_EQ(block[1], 0);
    NSZoneFree(NULL, block);
}

static void test_paths(void) {
    setenv("HOME", "/home/é a/", true);
    setenv("TMPDIR", "/var/tmp", true);
    CHECK_TEXT(NSTemporaryDirectory(), "/var/tmp/");
    CHECK_TEXT(@"~/x/".stringByExpandingTildeInPath, "/home/é a/x");
    CHECK_TEXT(@"~no one/x".stringByExpandingTildeInPath, "~no one/x");
    CHECK_TEXT(@"/home/é a/x".stringByAbbreviatingWithTildeInPath, "~/x");
    CHECK_TEXT(@"/home/é ab".stringByAbbreviatingWithTildeInPath, "/home/é ab");
    CHECK_TEXT(@"~/../../..//a/./b/".stringByStandardizingPath, "/a/b");
    CHECK_TEXT(@"./a/../b".stringByStandardizingPath, "a/../b");
    CHECK_JOINED(([@[ @"a.m", @"b.h", @"m" ] pathsMatchingExtensions:@[ @"m" ]]), "a.m");
    CHECK(NSUserName().length > 0);
}

static void test_string_synonyms(void) {
    CHECK_TEXT(@"é".localizedUppercaseString, "É");
    CHECK_TEXT(([NSString localizedStringWithFormat:@"%d %@", 1, @"a"]), "1 a");
    CHECK_TEXT(([[NSString alloc] initWithFormat:@"%d" locale:nil, 2]), "2");
    CHECK_RANGE([@"a Café" localizedStandardRangeOfString:@"cafe"], 2, 4);
    CHECK_RAISES(NSInvalidArgumentException, "locales",
                 [@"a" compare:@"b" options:0 range:NSMakeRange(0, 1) locale:@"en"]);
    CHECK_STR([[NSString stringWithCString:"abc" length:2] cString], "ab");
    CHECK_TEXT([@"a b/?q=é&%#" stringByAddingPercentEscapesUsingEncoding:NSUTF8StringEncoding],
               "a%20b/?q=%C3%A9&%25%23");
    CHECK_TEXT([@"%C3%A9" stringByReplacingPercentEscapesUsingEncoding:NSUTF8StringEncoding], "é");
    CHECK(![@"%C3%A9" stringByReplacingPercentEscapesUsingEncoding:NSASCIIStringEncoding]);
}

int main(void) {
    @autoreleasepool {
        test_index_paths();
        test_comparisons();
        test_rectangles();
        test_bytes();
        test_paths();
        test_string_synonyms();
    }
}
