// The storage of concrete data objects. An immutable one owns a malloc block or borrows the
// caller's; a mutable one owns a block that at least doubles when it grows.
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
    NSUInteger _length, _capacity;
}

// Programs write into the bytes of data made with a capacity, so it is honoured where possible.
- (instancetype)initWithCapacity:(NSUInteger)capacity {
    _bytes = capacity > 0 && capacity <= NSIntegerMax ? malloc(capacity) : NULL;
    _capacity = _bytes ? capacity : 0;
    return self;
}

- (void)dealloc {
    free(_bytes);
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

- (void)setLength:(NSUInteger)length {
    if (length > _capacity) {
        require_sane_length(self, _cmd, length);
        NSUInteger capacity = MAX(length, 2 * _capacity);
        _bytes = checked_realloc(_bytes, capacity);
        _capacity = capacity;
    }
    if (length > _length) memset(_bytes + _length, 0, length - _length);
    _length = length;
}

- (void)appendBytes:(const void *)bytes length:(NSUInteger)length {
    if (!bytes || length == 0 || length > _capacity - _length) return [super appendBytes:bytes length:length];
    memmove(_bytes + _length, bytes, length);
    _length += length;
}

@end
