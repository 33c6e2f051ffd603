// The storage of concrete data objects. An immutable one owns a malloc block or borrows the
// caller's; a mutable one owns a block that at least doubles when it grows, and removes bytes from
// the front by stepping over them.
#import "foundation/data/concrete.h"

#import "foundation/support/references.h"
#import "foundation/support/memory.h"
#include <string.h>

@implementation NSConcreteData {
    void *_bytes;
    NSUInteger _length;
    bool _borrowed;
    DataDeallocator _deallocator;
}

- (instancetype)initWithBytes:(const void *)bytes length:(NSUInteger)length {
    if (length == 0) return self;
    if (!bytes) raise_for_method(NSInvalidArgumentException, [self autorelease], _cmd, "NULL bytes");
    _bytes = malloc(length);
    if (!_bytes) {
        require_sane_length([self autorelease], _cmd, length);
        memory_exhausted(length);
    }
    memcpy(_bytes, bytes, length);
    _length = length;
    return self;
}

- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                        deallocator:(DataDeallocator)deallocator {
    _bytes = bytes;
    _length = length;
    _borrowed = true;
    _deallocator = [deallocator copy];
    return self;
}

STRONG_REFERENCES(_deallocator)

- (void)dealloc {
    if (_deallocator) _deallocator(_bytes, _length);
    if (!_borrowed) free(_bytes);
    [_deallocator release];
    [super dealloc];
}

- (NSUInteger)length {
    return _length;
}

- (const void *)bytes {
    return _bytes;
}

// Bytes that are merely lent may change or vanish, so a copy cannot share them.
- (id)copyWithZone:(NSZone *)zone {
    return _borrowed && !_deallocator ? [super copyWithZone:zone] : [self retain];
}

@end

@implementation NSConcreteMutableData {
    char *_bytes;
    NSUInteger _length, _capacity; // both from _bytes
    NSUInteger _skipped;           // how much of the block lies before _bytes
}

static char *block_of(NSConcreteMutableData *self) {
    return self->_skipped ? self->_bytes - self->_skipped : self->_bytes;
}

// Programs write into the bytes of data made with a capacity, so it is honoured where possible.
- (instancetype)initWithCapacity:(NSUInteger)capacity {
    _bytes = capacity > 0 && capacity <= NSIntegerMax ? malloc(capacity) : NULL;
    _capacity = _bytes ? capacity : 0;
    return self;
}

- (void)dealloc {
    free(block_of(self));
    [super dealloc];
}

- (NSUInteger)length {
    return _length;
}

- (const void *)bytes {
    return _bytes;
}

- (void *)mutableBytes {
    return _bytes;
}

// The block is reused only if that leaves a third of it free, which pays for the next move.
static void make_room(NSConcreteMutableData *self, NSUInteger length) {
    char *block = block_of(self);
    NSUInteger size = self->_skipped + self->_capacity;
    if (length > size - size / 3) {
        size = MAX(length, 2 * size);
        block = checked_realloc(block, size);
    }
    if (self->_skipped) memmove(block, block + self->_skipped, self->_length);
    self->_bytes = block;
    self->_capacity = size;
    self->_skipped = 0;
}

- (void)setLength:(NSUInteger)length {
    if (length > _capacity) {
        require_sane_length(self, _cmd, length);
        make_room(self, length);
    }
    if (length > _length) memset(_bytes + _length, 0, length - _length);
    _length = length;
}

- (void)replaceBytesInRange:(NSRange)range withBytes:(const void *)bytes length:(NSUInteger)length {
    if (range.location > 0 || length > 0 || range.length >= _length)
        return [super replaceBytesInRange:range withBytes:bytes length:length];
    _bytes += range.length;
    _skipped += range.length;
    _length -= range.length;
    _capacity -= range.length;
}

- (void)appendBytes:(const void *)bytes length:(NSUInteger)length {
    if (!bytes || length == 0 || length > _capacity - _length) return [super appendBytes:bytes length:length];
    memmove(_bytes + _length, bytes, length);
    _length += length;
}

@end
