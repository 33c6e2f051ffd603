// The abstract NSData and NSMutableData: all that follows from their primitives.
#import "foundation/data/concrete.h"
#import "foundation/support/memory.h"
#import "foundation/text/concrete.h"
#import "foundation/text/search.h"
#define XXH_INLINE_ALL
#include <xxhash.h>

enum { BYTES_PER_GROUP = 4, MAX_DESCRIBED = 24, DESCRIBED_HEAD = 16, DESCRIBED_TAIL = 8 };

static void require_data_range(NSData *self, SEL _cmd, NSRange range, NSUInteger length) {
    if (!range_fits(range, length))
        raise_for_method(NSRangeException, self, _cmd, "range {%lu, %lu} exceeds data length %lu",
                         range.location, range.length, length);
}

// NULL for an empty range, since empty data may have no bytes to point into.
static const char *bytes_in_range(NSData *self, SEL _cmd, NSRange range) {
    require_data_range(self, _cmd, range, self.length);
    return range.length > 0 ? (const char *)self.bytes + range.location : NULL;
}

static NSString *hexadecimal(const uint8_t *bytes, NSUInteger length, bool grouped) {
    SCOPED_BUFFER(digits);
    for (NSUInteger i = 0; i < length; i++) {
        if (grouped && i > 0 && i % BYTES_PER_GROUP == 0) buffer_append_unit(&digits, ' ');
        buffer_append_hex_byte(&digits, bytes[i], LOWER_HEX_DIGITS);
    }
    return string_with_buffer(&digits);
}

@implementation NSData

+ (instancetype)allocWithZone:(NSZone *)zone {
    if (self == [NSData class]) return [NSConcreteData allocWithZone:zone];
    return self == [NSMutableData class] ? [NSConcreteMutableData allocWithZone:zone]
                                         : [super allocWithZone:zone];
}

+ (instancetype)data {
    return [[[self alloc] init] autorelease];
}

+ (instancetype)dataWithData:(NSData *)data {
    return [[[self alloc] initWithData:data] autorelease];
}

+ (instancetype)dataWithBytes:(const void *)bytes length:(NSUInteger)length {
    return [[[self alloc] initWithBytes:bytes length:length] autorelease];
}

+ (instancetype)dataWithBytesNoCopy:(void *)bytes length:(NSUInteger)length {
    return [self dataWithBytesNoCopy:bytes length:length freeWhenDone:YES];
}

+ (instancetype)dataWithBytesNoCopy:(void *)bytes length:(NSUInteger)length freeWhenDone:(BOOL)freeBuffer {
    return [[[self alloc] initWithBytesNoCopy:bytes length:length freeWhenDone:freeBuffer] autorelease];
}

- (instancetype)initWithData:(NSData *)data {
    return [self initWithBytes:data.bytes length:data.length];
}

- (instancetype)initWithBytes:(const void *)bytes length:(NSUInteger)length {
    raise_for_missing_primitive([self autorelease], _cmd);
}

- (instancetype)initWithBytesNoCopy:(void *)bytes length:(NSUInteger)length {
    return [self initWithBytesNoCopy:bytes length:length freeWhenDone:YES];
}

- (instancetype)initWithBytesNoCopy:(void *)bytes length:(NSUInteger)length freeWhenDone:(BOOL)freeBuffer {
    DataDeallocator deallocator = ^(void *block, NSUInteger size) { free(block); };
    return [self initWithBytesNoCopy:bytes length:length deallocator:freeBuffer ? deallocator : nil];
}

- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                        deallocator:(DataDeallocator)deallocator {
    self = [self initWithBytes:bytes length:length];
    if (deallocator) deallocator(bytes, length);
    return self;
}

- (NSUInteger)length {
    raise_for_missing_primitive(self, _cmd);
}

- (const void *)bytes {
    raise_for_missing_primitive(self, _cmd);
}

- (id)copyWithZone:(NSZone *)zone {
    return [[NSData alloc] initWithData:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
    return [[NSMutableData alloc] initWithData:self];
}

- (void)getBytes:(void *)buffer length:(NSUInteger)length {
    [self getBytes:buffer range:NSMakeRange(0, MIN(length, self.length))];
}

- (void)getBytes:(void *)buffer range:(NSRange)range {
    const char *bytes = bytes_in_range(self, _cmd, range);
    if (bytes) memcpy(buffer, bytes, range.length);
}

- (NSData *)subdataWithRange:(NSRange)range {
    return [NSData dataWithBytes:bytes_in_range(self, _cmd, range) length:range.length];
}

- (NSRange)rangeOfData:(NSData *)target options:(NSDataSearchOptions)options range:(NSRange)range {
    require_argument(self, _cmd, target);
    const char *bytes = bytes_in_range(self, _cmd, range);
    if (!bytes) return RANGE_NOT_FOUND;
    NSStringCompareOptions how = (options & NSDataSearchBackwards ? NSBackwardsSearch : 0) |
                                 (options & NSDataSearchAnchored ? NSAnchoredSearch : 0);
    return offset_by(
        text_find(text_narrow(bytes, range.length), text_narrow(target.bytes, target.length), how),
        range.location);
}

- (void)enumerateByteRangesUsingBlock:(void(NS_NOESCAPE ^)(const void *, NSRange, BOOL *))block {
    if (self.length > 0) block(self.bytes, NSMakeRange(0, self.length), &(BOOL){NO});
}

- (BOOL)isEqualToData:(NSData *)other {
    NSUInteger length = self.length;
    return other && other.length == length && (length == 0 || memcmp(self.bytes, other.bytes, length) == 0);
}

- (BOOL)isEqual:(id)other {
    return other == self || ([other isKindOfClass:[NSData class]] && [self isEqualToData:other]);
}

- (NSUInteger)hash {
    return XXH3_64bits(self.bytes, self.length);
}

- (NSString *)description {
    const uint8_t *bytes = self.bytes;
    NSUInteger length = self.length;
    if (length <= MAX_DESCRIBED)
        return [NSString
            stringWithFormat:@"{length = %lu, bytes = 0x%@}", length, hexadecimal(bytes, length, false)];
    return [NSString stringWithFormat:@"{length = %lu, bytes = 0x%@ ... %@ }", length,
                                      hexadecimal(bytes, DESCRIBED_HEAD, true),
                                      hexadecimal(bytes + length - DESCRIBED_TAIL, DESCRIBED_TAIL, true)];
}

- (NSString *)debugDescription {
    return [NSString stringWithFormat:@"<%@>", hexadecimal(self.bytes, self.length, true)];
}

@end

static NSUInteger checked_sum(NSData *self, SEL _cmd, NSUInteger first, NSUInteger second) {
    require_sane_length(self, _cmd, second);
    require_sane_length(self, _cmd, first + second);
    return first + second;
}

// Puts `count` bytes, or zeros for NULL, in place of `range`, which may reach past the end.
static void replace_bytes(NSMutableData *self, SEL _cmd, NSRange range, const void *bytes, NSUInteger count) {
    NSUInteger length = self.length;
    if (range.location > length) require_data_range(self, _cmd, range, length);
    NSUInteger tail = length - range.location - MIN(range.length, length - range.location);
    NSUInteger new_length = checked_sum(self, _cmd, range.location + tail, count);
    SCOPED void *copy = NULL; // the source may be the receiver's own bytes, which are about to move
    if (bytes && (uintptr_t)bytes - (uintptr_t)self.bytes < length) {
        copy = checked_malloc(count);
        bytes = memcpy(copy, bytes, count);
    }
    if (new_length > length) self.length = new_length;
    char *storage = self.mutableBytes;
    if (tail > 0 && new_length != length) memmove(storage + new_length - tail, storage + length - tail, tail);
    if (count > 0 && bytes) memcpy(storage + range.location, bytes, count);
    if (count > 0 && !bytes) memset(storage + range.location, 0, count);
    if (new_length < length) self.length = new_length;
}

@implementation NSMutableData

@dynamic length;

+ (instancetype)dataWithCapacity:(NSUInteger)capacity {
    return [[[self alloc] initWithCapacity:capacity] autorelease];
}

+ (instancetype)dataWithLength:(NSUInteger)length {
    return [[[self alloc] initWithLength:length] autorelease];
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
    return [self init];
}

- (instancetype)initWithLength:(NSUInteger)length {
    return [self initWithBytes:NULL length:length];
}

- (instancetype)initWithBytes:(const void *)bytes length:(NSUInteger)length {
    self = [self initWithCapacity:length];
    @try {
        replace_bytes(self, _cmd, NSMakeRange(0, 0), bytes, length);
    } @catch (id exception) {
        [self release];
        @throw;
    }
    return self;
}

- (void *)mutableBytes {
    raise_for_missing_primitive(self, _cmd);
}

- (void)setLength:(NSUInteger)length {
    raise_for_missing_primitive(self, _cmd);
}

- (void)appendBytes:(const void *)bytes length:(NSUInteger)length {
    replace_bytes(self, _cmd, NSMakeRange(self.length, 0), bytes, length);
}

- (void)appendData:(NSData *)other {
    [self appendBytes:other.bytes length:other.length];
}

- (void)increaseLengthBy:(NSUInteger)extra {
    self.length = checked_sum(self, _cmd, self.length, extra);
}

- (void)replaceBytesInRange:(NSRange)range withBytes:(const void *)bytes {
    replace_bytes(self, _cmd, range, bytes, range.length);
}

- (void)replaceBytesInRange:(NSRange)range withBytes:(const void *)bytes length:(NSUInteger)length {
    replace_bytes(self, _cmd, range, bytes, length);
}

- (void)resetBytesInRange:(NSRange)range {
    replace_bytes(self, _cmd, range, NULL, range.length);
}

- (void)setData:(NSData *)data {
    replace_bytes(self, _cmd, NSMakeRange(0, self.length), data.bytes, data.length);
}

@end
