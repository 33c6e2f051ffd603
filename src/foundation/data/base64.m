// Base64 (RFC 4648) to and from NSData. Decoding insists on padding, as a Mac does.
#import "foundation/support/memory.h"
#import "foundation/text/concrete.h"
#import <Foundation/NSData.h>

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static inline int digit_value(uint32_t unit) {
    if (unit - 'A' < 26) return (int)unit - 'A';
    if (unit - 'a' < 26) return (int)unit - 'a' + 26;
    if (is_ascii_digit(unit)) return (int)unit - '0' + 52;
    return unit == '+' ? 62 : unit == '/' ? 63 : -1;
}

static Text line_ending(NSDataBase64EncodingOptions options) {
    bool carriage_return = options & NSDataBase64EncodingEndLineWithCarriageReturn;
    bool line_feed = options & NSDataBase64EncodingEndLineWithLineFeed;
    return text_ascii(carriage_return == line_feed ? "\r\n" : line_feed ? "\n" : "\r");
}

static void append_encoded(TextBuffer *buffer, NSData *data, NSDataBase64EncodingOptions options) {
    const uint8_t *bytes = data.bytes;
    NSUInteger length = data.length, column = 0;
    NSUInteger line_length = options & NSDataBase64Encoding64CharacterLineLength   ? 64
                             : options & NSDataBase64Encoding76CharacterLineLength ? 76
                                                                                   : NSUIntegerMax;
    buffer_reserve(buffer, (length + 2) / 3 * 4, false);
    for (NSUInteger i = 0; i < length; i += 3, column += 4) {
        if (column == line_length) {
            buffer_append(buffer, line_ending(options));
            column = 0;
        }
        NSUInteger left = length - i;
        unsigned bits = bytes[i] << 16 | (left > 1 ? bytes[i + 1] << 8 : 0) | (left > 2 ? bytes[i + 2] : 0);
        char group[] = {DIGITS[bits >> 18], DIGITS[bits >> 12 & 63], left > 1 ? DIGITS[bits >> 6 & 63] : '=',
                        left > 2 ? DIGITS[bits & 63] : '='};
        buffer_append(buffer, text_narrow(group, sizeof group));
    }
}

// Returns the number of bytes written, or -1 for malformed text.
static NSInteger decode(Text text, bool ignores_unknown, uint8_t *bytes) {
    NSInteger size = 0;
    NSUInteger digits = 0, padding = 0;
    unsigned bits = 0;
    for (NSUInteger i = 0; i < text.length; i++) {
        int value = digit_value(text_at(text, i));
        if (value >= 0) {
            if (padding > 0) return -1;
            bits = (bits & 0xFF) << 6 | (unsigned)value;
            if (++digits % 4 != 1) bytes[size++] = (uint8_t)(bits >> (digits * 6 % 8));
        } else if (text_at(text, i) == '=') {
            padding++;
        } else if (!ignores_unknown) {
            return -1;
        }
    }
    return digits % 4 != 1 && padding >= (4 - digits % 4) % 4 ? size : -1;
}

static id init_decoding(NS_RELEASES_ARGUMENT NSData *self, SEL _cmd, id source, Text text,
                        NSDataBase64DecodingOptions options) NS_RETURNS_RETAINED {
    if (!source) require_argument([self autorelease], _cmd, source);
    SCOPED uint8_t *bytes = checked_malloc(text.length / 4 * 3 + 2);
    NSInteger size = decode(text, options & NSDataBase64DecodingIgnoreUnknownCharacters, bytes);
    if (size >= 0) return [self initWithBytes:bytes length:(NSUInteger)size];
    [self release];
    return nil;
}

@implementation NSData (NSDataBase64Encoding)

- (instancetype)initWithBase64EncodedString:(NSString *)string options:(NSDataBase64DecodingOptions)options {
    return init_decoding(self, _cmd, string, TEXT_OF(string), options);
}

- (instancetype)initWithBase64EncodedData:(NSData *)data options:(NSDataBase64DecodingOptions)options {
    return init_decoding(self, _cmd, data, text_narrow(data.bytes, data.length), options);
}

- (NSString *)base64EncodedStringWithOptions:(NSDataBase64EncodingOptions)options {
    SCOPED_BUFFER(encoded);
    append_encoded(&encoded, self, options);
    return string_with_buffer(&encoded);
}

- (NSData *)base64EncodedDataWithOptions:(NSDataBase64EncodingOptions)options {
    SCOPED_BUFFER(encoded);
    append_encoded(&encoded, self, options);
    return [NSData dataWithBytes:encoded.units length:encoded.length];
}

@end
