// NSData, NSMutableData, base64 and NSUUID.
#include "text_checks.h"

#define CHECK_BYTES(data, expected)                                                                          \
    CHECK_TEXT([[NSString alloc] initWithData:data encoding:NSUTF8StringEncoding], expected)

@interface Greeting : NSData
@end
@implementation Greeting
- (NSUInteger)length {
    return 5;
}
- (const void *)bytes {
    return "hello";
}
@end

static NSData *data_of(const char *text) { return [NSData dataWithBytes:text length:strlen(text)]; }

static NSData *from_base64(NSString *text, NSDataBase64DecodingOptions options) {
    return [[NSData alloc] initWithBase64EncodedString:text options:options];
}

static void reading(void) {
    NSData *data = [Greeting new];
    CHECK([data isEqual:data_of("hello")] && data.hash == data_of("hello").hash && ![data isEqual:@"hello"]);
    CHECK([[NSData data] isEqual:[NSMutableData data]]);
    CHECK_BYTES([data subdataWithRange:NSMakeRange(1, 3)], "ell");
    CHECK_RANGE([data rangeOfData:data_of("l") options:NSDataSearchBackwards range:NSMakeRange(1, 4)], 3, 1);
    CHECK_RANGE([data rangeOfData:data_of("l") options:NSDataSearchAnchored range:NSMakeRange(0, 5)],
                NSNotFound, 0);
    char bytes[8] = {0};
    [data getBytes:bytes length:sizeof bytes];
    CHECK_STR(bytes, "hello");
    CHECK_RAISES(NSRangeException, "range {4, 2} exceeds data length 5",
                 [data subdataWithRange:NSMakeRange(4, 2)]);
    CHECK_TEXT(data.description, "{length = 5, bytes = 0x68656c6c6f}");
    CHECK_TEXT(data.debugDescription, "<68656c6c 6f>");
    CHECK_TEXT(data_of("aaaabbbbccccddddeeeeffffgg").description,
               "{length = 26, bytes = 0x61616161 62626262 63636363 64646464 ... 65656666 66666767 }");
}

static void borrowed_bytes(void) {
    __block int freed = 0;
    char lent[] = "abc";
    @autoreleasepool {
        NSData *data =
            [[NSData alloc] initWithBytesNoCopy:lent
                                         length:3
                                    deallocator:^(void *bytes, NSUInteger length) { freed += (int)length; }];
        CHECK(data.bytes == lent && freed == 0);
        CHECK_BYTES([NSMutableData dataWithBytesNoCopy:strdup("own") length:3], "own");
    }
    CHECK_EQ(freed, 3);
    NSData *copy = [[NSData dataWithBytesNoCopy:lent length:3 freeWhenDone:NO] copy];
    lent[0] = 'x';
    CHECK_BYTES(copy, "abc");
}

static void editing(void) {
    NSMutableData *data = [NSMutableData dataWithData:data_of("abc")];
    [data appendData:data];
    [data replaceBytesInRange:NSMakeRange(5, 3) withBytes:"XYZ"];
    [data replaceBytesInRange:NSMakeRange(0, 2) withBytes:NULL length:0];
    CHECK_BYTES(data, "cabXYZ");
    CHECK_RAISES(NSRangeException, "exceeds", [data resetBytesInRange:NSMakeRange(7, 1)]);
    CHECK_RAISES(NSInvalidArgumentException, "absurd length", [data increaseLengthBy:NSUIntegerMax]);
    CHECK_RAISES(NSInvalidArgumentException, "absurd length", [NSMutableData dataWithLength:NSUIntegerMax]);
    data.length = 2;
    [data increaseLengthBy:2];
    [data resetBytesInRange:NSMakeRange(0, 1)];
    CHECK_TEXT(data.debugDescription, "<00610000>");
}

static void random_edits_match_an_array(void) {
    static uint8_t model[16384];
    NSMutableData *data = [NSMutableData data];
    for (NSUInteger step = 0, length = 0; step < 1000; step++) {
        uint64_t bytes[] = {check_random(), check_random()};
        NSUInteger start = random_below(length + 1), removed = random_below(MIN(length - start, 12UL) + 1),
                   added = random_below(17);
        memmove(model + start + added, model + start + removed, length - start - removed);
        memcpy(model + start, bytes, added);
        length += added - removed;
        [data replaceBytesInRange:NSMakeRange(start, removed) withBytes:bytes length:added];
        CHECK([data isEqualToData:[NSData dataWithBytes:model length:length]]);
        if (step < 50)
            CHECK([[[NSData alloc] initWithBase64EncodedData:[data base64EncodedDataWithOptions:0]
                                                     options:0] isEqual:data]);
    }
}

static void base64(void) {
    const char *pairs[][2] = {{"", ""},        {"f", "Zg=="},        {"fo", "Zm8="},
                              {"foo", "Zm9v"}, {"foob", "Zm9vYg=="}, {"~~~???", "fn5+Pz8/"}};
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
        CHECK_TEXT([data_of(pairs[i][0]) base64EncodedStringWithOptions:0], pairs[i][1]);
        CHECK_BYTES(from_base64(@(pairs[i][1]), 0), pairs[i][0]);
    }
    CHECK(!from_base64(@"Zg", 0) && !from_base64(@"Z===", 0) && !from_base64(@"Zg==Zg==", 0) &&
          !from_base64(@"Zm\n9v", 0));
    CHECK_BYTES(from_base64(@"Zm\né9v", NSDataBase64DecodingIgnoreUnknownCharacters), "foo");
    NSString *line = repeated(@"A", 64),
             *wrapped = [[NSMutableData dataWithLength:96]
                 base64EncodedStringWithOptions:NSDataBase64Encoding64CharacterLineLength];
    CHECK([[wrapped componentsSeparatedByString:@"\r\n"] isEqual:@[ line, line ]]);
}

static void identifiers(void) {
    NSUUID *first = [NSUUID UUID],
           *parsed = [[NSUUID alloc] initWithUUIDString:first.UUIDString.lowercaseString];
    CHECK([first isEqual:parsed] && first.hash == parsed.hash && ![first isEqual:[NSUUID new]]);
    CHECK([first.UUIDString characterAtIndex:14] == '4' &&
          strchr("89AB", [first.UUIDString characterAtIndex:19]));
    uuid_t bytes = {0xE6, 0x21, [15] = 0x5F};
    NSUUID *known = [[NSUUID alloc] initWithUUIDBytes:bytes];
    CHECK_TEXT(known.description, "E6210000-0000-0000-0000-00000000005F");
    CHECK_EQ([known compare:[[NSUUID alloc] initWithUUIDBytes:NULL]], NSOrderedDescending);
    CHECK(![[NSUUID alloc] initWithUUIDString:@"E6210000-0000-0000-0000+00000000005F"] &&
          ![[NSUUID alloc] initWithUUIDString:@"E6"]);
}

int main(void) {
    @autoreleasepool {
        reading();
        borrowed_bytes();
        editing();
        random_edits_match_an_array();
        base64();
        identifiers();
    }
}
