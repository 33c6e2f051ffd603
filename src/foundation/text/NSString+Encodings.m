// Getting a string's bytes in an encoding, and percent escapes.
#import "foundation/support/memory.h"
#import "foundation/text/character_table.h"
#import "foundation/text/concrete.h"
#import "foundation/text/encoding.h"
#import <Foundation/NSData.h>

NSExceptionName const NSCharacterConversionException = @"NSCharacterConversionException";

// text_encode for callers that want only the counts.
static Converted measure(Text text, NSStringEncoding encoding, NSStringEncodingConversionOptions options,
                         size_t capacity) {
    capacity = MIN(capacity, text_encoded_size_limit(text, encoding));
    if (!text.wide && encoding_extends_ascii(encoding)) return (Converted){capacity, capacity};
    SCOPED char *bytes = checked_malloc(capacity);
    return text_encode(text, encoding, options, bytes, capacity);
}

@implementation NSString (NSStringEncodings)

+ (NSStringEncoding)defaultCStringEncoding {
    return NSUTF8StringEncoding;
}

- (const char *)UTF8String {
    return text_c_string(TEXT_OF(self), NSUTF8StringEncoding, 0);
}

- (const char *)cStringUsingEncoding:(NSStringEncoding)encoding {
    return encoding == NSUTF8StringEncoding ? self.UTF8String : text_c_string(TEXT_OF(self), encoding, 0);
}

- (BOOL)getCString:(char *)buffer maxLength:(NSUInteger)capacity encoding:(NSStringEncoding)encoding {
    size_t terminator = measure(text_ascii(" "), encoding, 0, SIZE_MAX).size;
    if (terminator == 0 || capacity < terminator) return NO;
    Text text = TEXT_OF(self);
    Converted done = text_encode(text, encoding, 0, buffer, capacity - terminator);
    memset(buffer + done.size, 0, terminator);
    return done.units == text.length;
}

- (BOOL)getBytes:(void *)buffer
         maxLength:(NSUInteger)capacity
        usedLength:(NSUInteger *)used
          encoding:(NSStringEncoding)encoding
           options:(NSStringEncodingConversionOptions)options
             range:(NSRange)range
    remainingRange:(NSRangePointer)remaining {
    Text text = TEXT_IN_RANGE(range);
    Converted done = buffer ? text_encode(text, encoding, options, buffer, capacity)
                            : measure(text, encoding, options, SIZE_MAX);
    if (used) *used = done.size;
    if (remaining) *remaining = NSMakeRange(range.location + done.units, range.length - done.units);
    return done.units > 0 || range.length == 0;
}

- (NSData *)dataUsingEncoding:(NSStringEncoding)encoding {
    return [self dataUsingEncoding:encoding allowLossyConversion:NO];
}

- (NSData *)dataUsingEncoding:(NSStringEncoding)encoding allowLossyConversion:(BOOL)lossy {
    Text text = TEXT_OF(self);
    if (!text.wide && encoding_extends_ascii(encoding))
        return [NSData dataWithBytes:text.units length:text.length];
    size_t capacity = text_encoded_size_limit(text, encoding);
    SCOPED char *bytes = checked_malloc(capacity);
    NSStringEncodingConversionOptions options =
        NSStringEncodingConversionExternalRepresentation | (lossy ? NSStringEncodingConversionAllowLossy : 0);
    Converted done = text_encode(text, encoding, options, bytes, capacity);
    return done.units == text.length ? [NSData dataWithBytes:bytes length:done.size] : nil;
}

- (BOOL)canBeConvertedToEncoding:(NSStringEncoding)encoding {
    Text text = TEXT_OF(self);
    return measure(text, encoding, 0, SIZE_MAX).units == text.length;
}

- (NSUInteger)lengthOfBytesUsingEncoding:(NSStringEncoding)encoding {
    Text text = TEXT_OF(self);
    Converted done = measure(text, encoding, 0, SIZE_MAX);
    return done.units == text.length ? done.size : 0;
}

- (NSUInteger)maximumLengthOfBytesUsingEncoding:(NSStringEncoding)encoding {
    return self.length * encoding_bytes_per_unit(encoding);
}

- (NSString *)stringByAddingPercentEncodingWithAllowedCharacters:(NSCharacterSet *)allowed {
    const CharacterTable *table = required_character_table(self, _cmd, allowed);
    NSData *utf8 = [self dataUsingEncoding:NSUTF8StringEncoding];
    if (!utf8) return nil;
    SCOPED_BUFFER(escaped);
    const uint8_t *bytes = utf8.bytes;
    for (NSUInteger i = 0, length = utf8.length; i < length; i++) {
        if (bytes[i] < ASCII_LIMIT && character_table_contains(table, bytes[i])) {
            buffer_append_unit(&escaped, bytes[i]);
        } else {
            buffer_append_unit(&escaped, '%');
            buffer_append_hex_byte(&escaped, bytes[i], UPPER_HEX_DIGITS);
        }
    }
    return string_with_buffer(&escaped);
}

- (NSString *)stringByRemovingPercentEncoding {
    NSMutableData *utf8 = [[[self dataUsingEncoding:NSUTF8StringEncoding] mutableCopy] autorelease];
    if (!utf8) return nil;
    uint8_t *bytes = utf8.mutableBytes;
    NSUInteger size = 0;
    for (NSUInteger i = 0, length = utf8.length; i < length; i++) {
        bool escaped = bytes[i] == '%';
        int byte = escaped ? text_hex_byte(text_narrow((const char *)bytes, length), i + 1) : bytes[i];
        if (byte < 0) return nil;
        if (escaped) i += 2;
        bytes[size++] = (uint8_t)byte;
    }
    return [[[NSString alloc] initWithBytes:bytes length:size encoding:NSUTF8StringEncoding] autorelease];
}

@end
