// Loops over long data and strings give the right answers, and do work in proportion to their length.
#include "text_checks.h"

// Counts what is read from it.
@interface Metered : NSString
@property NSString *text;
@property NSUInteger reads;
@end

@implementation Metered
- (NSUInteger)length {
    return _text.length;
}

- (unichar)characterAtIndex:(NSUInteger)index {
    _reads++;
    return [_text characterAtIndex:index];
}
@end

static Metered *metered(NSString *text) {
    Metered *string = [Metered new];
    string.text = text;
    return string;
}

// Every question that is answered from a part of the string.
static NSArray *answers_at(NSString *string, NSUInteger index) {
    NSRange rest = NSMakeRange(index, string.length - index), before = NSMakeRange(0, index);
    return @[
        [NSValue valueWithRange:[string rangeOfString:@"e" options:0 range:rest]],
        [NSValue valueWithRange:[string rangeOfString:@"É\r"
                                              options:NSCaseInsensitiveSearch | NSBackwardsSearch
                                                range:before]],
        [NSValue valueWithRange:[string rangeOfCharacterFromSet:NSCharacterSet.symbolCharacterSet
                                                        options:0
                                                          range:rest]],
        [NSValue valueWithRange:[string rangeOfComposedCharacterSequenceAtIndex:index]],
        [NSValue valueWithRange:[string rangeOfComposedCharacterSequencesForRange:NSMakeRange(index, 1)]],
        [NSValue valueWithRange:[string lineRangeForRange:NSMakeRange(index, 1)]],
        @([string hasPrefix:@"x"] + 2 * [string hasSuffix:@"\n"]),
    ];
}

static void test_subclass(void) {
    NSArray *pieces = @[ @"e", @"\u0301", @"x", @"\r\n", @"é\r", @"🇮", @"👩\u200D", @"😀" ];
    NSMutableString *text = [NSMutableString string];
    for (int i = 0; i < 60; i++)
        [text appendString:repeated(pieces[random_below(pieces.count)],
                                    random_below(4) ? 1 : random_below(70))];
    Metered *awkward = metered(text);
    for (NSUInteger i = 0; i < text.length; i++) CHECK([answers_at(awkward, i) isEqual:answers_at(text, i)]);

    Metered *lines = metered(repeated(@"xe 😀 é\r\n", 10000));
    answers_at(lines, lines.length / 2);
    CHECK(lines.reads < 2000);
}

static void test_expression_over_mutable_string(void) {
    NSRegularExpression *digit = [NSRegularExpression regularExpressionWithPattern:@"\\d"
                                                                           options:0
                                                                             error:NULL];
    NSMutableString *text = [repeated(@"abc1", 1000) mutableCopy];
    CHECK_RANGE([digit rangeOfFirstMatchInString:text options:0 range:whole(text)], 3, 1);
    CHECK_RANGE([digit rangeOfFirstMatchInString:text options:0 range:NSMakeRange(2500, 1500)], 2503, 1);
    [text replaceCharactersInRange:NSMakeRange(2501, 1) withString:@"7"];
    CHECK_RANGE([digit rangeOfFirstMatchInString:text options:0 range:NSMakeRange(2500, 1500)], 2501, 1);
    [text insertString:@"9" atIndex:0];
    CHECK_RANGE([digit rangeOfFirstMatchInString:text options:0 range:whole(text)], 0, 1);
}

static void test_data_as_queue(void) {
    NSMutableData *queue = [NSMutableData data];
    uint8_t written = 0, read = 0;
    for (int round = 0; round < 3000; round++) {
        for (NSUInteger count = random_below(40); count > 0; count--, written++)
            [queue appendBytes:&written length:1];
        const uint8_t *bytes = queue.bytes;
        NSUInteger length = queue.length, count = MIN(random_below(38), length);
        for (NSUInteger i = 0; i < count; i++) CHECK_EQ(bytes[i], read++);
        [queue replaceBytesInRange:NSMakeRange(0, count) withBytes:NULL length:0];
        CHECK_EQ(queue.length, length - count);
        if (count < length) CHECK_EQ(queue.bytes, bytes + count); // Nothing was moved.
    }
}

int main(void) {
    @autoreleasepool {
        test_subclass();
        test_expression_over_mutable_string();
        test_data_as_queue();
    }
}
