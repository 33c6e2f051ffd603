// NSValue, written on -objCType and -getValue:, and NSConcreteValue, which keeps the value's bytes
// and then its type string in the same block as the object.
#import <Foundation/NSValue.h>

#import "foundation/support/raise.h"
#import "foundation/support/memory.h"

#import <Foundation/NSData.h>
#import <Foundation/NSException.h>
#import <Foundation/NSGeometry.h>
#import <Foundation/NSString.h>
#import <objc/runtime.h>
#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

@interface NSConcreteValue : NSValue {
  @public
    NSUInteger _size;
    unsigned char _bytes[];
}
@end

static NSUInteger size_of_type(const char *type) {
    NSUInteger size = 0;
    NSGetSizeAndAlignment(type, &size, NULL);
    return size;
}

static NSValue *new_value(const void *bytes, const char *type, id self, SEL _cmd) NS_RETURNS_RETAINED;
static NSValue *new_value(const void *bytes, const char *type, id self, SEL _cmd) {
    if (!bytes || !type) raise_for_method(NSInvalidArgumentException, self, _cmd, "NULL value or type");
    NSUInteger size = size_of_type(type);
    size_t type_size = strlen(type) + 1;
    NSConcreteValue *value = checked_instance([NSConcreteValue class], size + type_size);
    value->_size = size;
    memcpy(value->_bytes, bytes, size);
    memcpy(value->_bytes + size, type, type_size);
    return value;
}

// The bytes are valid until the value dies or the pool drains.
@interface NSValue (Bytes)
- (const void *)_selkie_bytesOfSize:(NSUInteger *)size;
@end

@implementation NSValue

- (const char *)objCType {
    raise_for_missing_primitive(self, _cmd);
}
- (void)getValue:(void *)value {
    raise_for_missing_primitive(self, _cmd);
}

+ (NSValue *)valueWithBytes:(const void *)value objCType:(const char *)type {
    if (self == [NSValue class]) return [new_value(value, type, self, _cmd) autorelease];
    return [[[self alloc] initWithBytes:value objCType:type] autorelease];
}

+ (NSValue *)value:(const void *)value withObjCType:(const char *)type {
    return [self valueWithBytes:value objCType:type];
}
+ (NSValue *)valueWithPointer:(const void *)pointer {
    return [self valueWithBytes:&pointer objCType:@encode(void *)];
}
+ (NSValue *)valueWithNonretainedObject:(id)object {
    return [self valueWithPointer:object];
}
+ (NSValue *)valueWithRange:(NSRange)range {
    return [self valueWithBytes:&range objCType:@encode(NSRange)];
}

- (instancetype)initWithBytes:(const void *)value objCType:(const char *)type {
    return new_value(value, type, [self autorelease], _cmd);
}

- (const void *)_selkie_bytesOfSize:(NSUInteger *)size {
    *size = size_of_type(self.objCType);
    NSMutableData *data = [NSMutableData dataWithLength:*size + 1];
    [self getValue:data.mutableBytes];
    return data.bytes;
}

- (void)getValue:(void *)value size:(NSUInteger)size {
    NSUInteger actual = 0;
    const void *bytes = [self _selkie_bytesOfSize:&actual];
    if (size != actual)
        [NSException
             raise:NSInvalidArgumentException
            format:@"Cannot get value with size %lu. The type encoded as %s is expected to be %lu bytes",
                   size, self.objCType, actual];
    memcpy(value, bytes, size);
}

- (void *)pointerValue {
    void *pointer = NULL;
    [self getValue:&pointer size:sizeof pointer];
    return pointer;
}

- (id)nonretainedObjectValue {
    return self.pointerValue;
}

- (NSRange)rangeValue {
    NSRange range = {0, 0};
    [self getValue:&range size:sizeof range];
    return range;
}

- (BOOL)isEqualToValue:(NSValue *)other {
    if (self == other) return YES;
    if (!other || strcmp(self.objCType, other.objCType) != 0) return NO;
    NSUInteger size = 0;
    const void *bytes = [self _selkie_bytesOfSize:&size];
    const void *other_bytes = [other _selkie_bytesOfSize:&size];
    return memcmp(bytes, other_bytes, size) == 0;
}

// As on a Mac, a value equals a number of the same type and bytes, though the number does not agree.
- (BOOL)isEqual:(id)other {
    return [other isKindOfClass:[NSValue class]] && [self isEqualToValue:other];
}

- (NSUInteger)hash {
    NSUInteger size = 0;
    const void *bytes = [self _selkie_bytesOfSize:&size];
    return XXH3_64bits(bytes, size);
}

- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}

- (NSString *)description {
    if (strcmp(self.objCType, @encode(NSRange)) == 0)
        return [@"NSRange: " stringByAppendingString:NSStringFromRange(self.rangeValue)];
    if (strcmp(self.objCType, @encode(NSPoint)) == 0)
        return [@"NSPoint: " stringByAppendingString:NSStringFromPoint(self.pointValue)];
    if (strcmp(self.objCType, @encode(NSSize)) == 0)
        return [@"NSSize: " stringByAppendingString:NSStringFromSize(self.sizeValue)];
    if (strcmp(self.objCType, @encode(NSRect)) == 0)
        return [@"NSRect: " stringByAppendingString:NSStringFromRect(self.rectValue)];
    NSUInteger size = 0;
    const void *bytes = [self _selkie_bytesOfSize:&size];
    return [NSData dataWithBytes:bytes length:size].description;
}

@end

@implementation NSConcreteValue

- (const char *)objCType {
    return (const char *)_bytes + _size;
}
- (void)getValue:(void *)value {
    memcpy(value, _bytes, _size);
}

- (const void *)_selkie_bytesOfSize:(NSUInteger *)size {
    *size = _size;
    return _bytes;
}

@end
