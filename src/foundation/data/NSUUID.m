// NSUUID. New identifiers come from the kernel's random number generator.
#import <Foundation/NSUUID.h>

#import "foundation/text/concrete.h"
#include <errno.h>
#include <sys/random.h>

enum { STRING_LENGTH = 36, VERSION_BYTE = 6, VARIANT_BYTE = 8 };

static inline bool follows_hyphen(size_t byte) { return byte == 4 || byte == 6 || byte == 8 || byte == 10; }

static bool parse(Text text, uuid_t bytes) {
    if (text.length != STRING_LENGTH) return false;
    for (size_t i = 0, index = 0; i < sizeof(uuid_t); i++, index += 2) {
        if (follows_hyphen(i) && text_at(text, index++) != '-') return false;
        int byte = text_hex_byte(text, index);
        if (byte < 0) return false;
        bytes[i] = (unsigned char)byte;
    }
    return true;
}

@implementation NSUUID {
    uuid_t _bytes;
}

+ (instancetype)UUID {
    return [[[self alloc] init] autorelease];
}

- (instancetype)init {
    uuid_t bytes;
    if (getentropy(bytes, sizeof bytes) != 0)
        raise_for_method(NSGenericException, [self autorelease], _cmd, "no random bytes: %s",
                         strerror(errno));
    bytes[VERSION_BYTE] = (bytes[VERSION_BYTE] & 0x0F) | 0x40;
    bytes[VARIANT_BYTE] = (bytes[VARIANT_BYTE] & 0x3F) | 0x80;
    return [self initWithUUIDBytes:bytes];
}

- (instancetype)initWithUUIDBytes:(const uuid_t)bytes {
    self = [super init];
    if (self && bytes) memcpy(_bytes, bytes, sizeof _bytes);
    return self;
}

- (instancetype)initWithUUIDString:(NSString *)string {
    uuid_t bytes;
    if (parse(TEXT_OF(string), bytes)) return [self initWithUUIDBytes:bytes];
    [self release];
    return nil;
}

- (void)getUUIDBytes:(uuid_t)bytes {
    memcpy(bytes, _bytes, sizeof _bytes);
}

- (NSString *)UUIDString {
    SCOPED_BUFFER(digits);
    for (size_t i = 0; i < sizeof _bytes; i++) {
        if (follows_hyphen(i)) buffer_append_unit(&digits, '-');
        buffer_append_hex_byte(&digits, _bytes[i], UPPER_HEX_DIGITS);
    }
    return string_with_buffer(&digits);
}

- (NSString *)description {
    return self.UUIDString;
}

- (NSComparisonResult)compare:(NSUUID *)other {
    uuid_t bytes = {0};
    [other getUUIDBytes:bytes];
    int order = memcmp(_bytes, bytes, sizeof bytes);
    return (order > 0) - (order < 0);
}

- (BOOL)isEqual:(id)other {
    return [other isKindOfClass:[NSUUID class]] && [self compare:other] == NSOrderedSame;
}

- (NSUInteger)hash {
    return text_hash(text_narrow((const char *)_bytes, sizeof _bytes));
}

- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}

@end
