// NSIndexPath: an immutable C array of indexes.
#import <Foundation/NSIndexPath.h>

#import "foundation/collections/errors.h"
#import "foundation/support/memory.h"

#include <string.h>

@implementation NSIndexPath {
    NSUInteger *_indexes;
}

+ (instancetype)indexPathWithIndex:(NSUInteger)index {
    return [[[self alloc] initWithIndex:index] autorelease];
}

+ (instancetype)indexPathWithIndexes:(const NSUInteger[])indexes length:(NSUInteger)length {
    return [[[self alloc] initWithIndexes:indexes length:length] autorelease];
}

- (instancetype)initWithIndex:(NSUInteger)index {
    return [self initWithIndexes:&index length:1];
}

- (instancetype)initWithIndexes:(const NSUInteger[])indexes length:(NSUInteger)length {
    if (!(self = [super init]) || length == 0) return self;
    if (!indexes) raise_invalid([self autorelease], _cmd, @"indexes cannot be NULL");
    _indexes = checked_calloc(length, sizeof *indexes);
    memcpy(_indexes, indexes, length * sizeof *indexes);
    _length = length;
    return self;
}

- (void)dealloc {
    free(_indexes);
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}

- (NSUInteger)indexAtPosition:(NSUInteger)position {
    return position < _length ? _indexes[position] : (NSUInteger)NSNotFound;
}

- (void)getIndexes:(NSUInteger *)indexes {
    [self getIndexes:indexes range:NSMakeRange(0, _length)];
}

- (void)getIndexes:(NSUInteger *)indexes range:(NSRange)positions {
    require_range(self, _cmd, positions, _length);
    if (positions.length > 0)
        memcpy(indexes, _indexes + positions.location, positions.length * sizeof *indexes);
}

- (NSIndexPath *)indexPathByAddingIndex:(NSUInteger)index {
    SCOPED NSUInteger *indexes = checked_calloc(_length + 1, sizeof index);
    [self getIndexes:indexes];
    indexes[_length] = index;
    return [[self class] indexPathWithIndexes:indexes length:_length + 1];
}

- (NSIndexPath *)indexPathByRemovingLastIndex {
    return [[self class] indexPathWithIndexes:_indexes length:_length > 0 ? _length - 1 : 0];
}

- (NSComparisonResult)compare:(NSIndexPath *)other {
    require_non_nil(self, _cmd, other, "the other index path");
    for (NSUInteger i = 0; i < _length && i < other->_length; i++)
        if (_indexes[i] != other->_indexes[i])
            return _indexes[i] < other->_indexes[i] ? NSOrderedAscending : NSOrderedDescending;
    return (_length > other->_length) - (_length < other->_length);
}

- (BOOL)isEqual:(id)other {
    return [other isKindOfClass:[NSIndexPath class]] && [self compare:other] == NSOrderedSame;
}

- (NSUInteger)hash {
    NSUInteger hash = _length;
    for (NSUInteger i = 0; i < _length; i++) hash = hash * 1000003 + _indexes[i];
    return hash;
}

- (NSString *)description {
    NSMutableString *path = [NSMutableString string];
    for (NSUInteger i = 0; i < _length; i++) [path appendFormat:@"%s%lu", i > 0 ? " - " : "", _indexes[i]];
    return [NSString stringWithFormat:@"%@ {length = %lu, path = %@}", [super description], _length, path];
}

@end
