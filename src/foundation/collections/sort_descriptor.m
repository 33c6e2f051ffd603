// NSSortDescriptor, and the collection methods that sort by a list of them. A nil value sorts
// before every other.
#import "foundation/support/references.h"

#import <Foundation/NSSortDescriptor.h>

#import "foundation/collections/array.h"

#import <Foundation/NSKeyValueCoding.h>
#import <Foundation/NSString.h>

@implementation NSSortDescriptor {
    NSComparator _block; // nil if the descriptor has a selector
}

+ (instancetype)sortDescriptorWithKey:(NSString *)key ascending:(BOOL)ascending {
    return [[[self alloc] initWithKey:key ascending:ascending] autorelease];
}

+ (instancetype)sortDescriptorWithKey:(NSString *)key ascending:(BOOL)ascending selector:(SEL)selector {
    return [[[self alloc] initWithKey:key ascending:ascending selector:selector] autorelease];
}

+ (instancetype)sortDescriptorWithKey:(NSString *)key
                            ascending:(BOOL)ascending
                           comparator:(NSComparator)comparator {
    return [[[self alloc] initWithKey:key ascending:ascending comparator:comparator] autorelease];
}

- (instancetype)init {
    return [self initWithKey:nil ascending:NO];
}
- (instancetype)initWithKey:(NSString *)key ascending:(BOOL)ascending {
    return [self initWithKey:key ascending:ascending selector:NULL];
}

- (instancetype)initWithKey:(NSString *)key ascending:(BOOL)ascending selector:(SEL)selector {
    if (!(self = [super init])) return nil;
    _key = [key copy];
    _ascending = ascending != NO;
    _selector = selector ?: @selector(compare:);
    return self;
}

- (instancetype)initWithKey:(NSString *)key ascending:(BOOL)ascending comparator:(NSComparator)comparator {
    if ((self = [self initWithKey:key ascending:ascending]) && comparator) {
        _selector = NULL;
        _block = [comparator copy];
    }
    return self;
}

STRONG_REFERENCES(_key, _block)

- (void)dealloc {
    [_key release];
    [_block release];
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}

- (NSComparator)comparator {
    SEL selector = _selector;
    if (_block) return _block;
    return [[COMPARATOR_FOR_SELECTOR(selector) copy] autorelease];
}

- (id)reversedSortDescriptor {
    return _block ? [[self class] sortDescriptorWithKey:_key ascending:!_ascending comparator:_block]
                  : [[self class] sortDescriptorWithKey:_key ascending:!_ascending selector:_selector];
}

- (NSComparisonResult)compareObject:(id)first toObject:(id)second {
    if (_key) {
        first = [first valueForKeyPath:_key];
        second = [second valueForKeyPath:_key];
    }
    NSComparisonResult order = (first != nil) - (second != nil);
    if (first && second) order = (_block ?: COMPARATOR_FOR_SELECTOR(_selector))(first, second);
    return _ascending ? order : -order;
}

- (BOOL)isEqual:(id)object {
    if (![object isKindOfClass:[NSSortDescriptor class]]) return NO;
    NSSortDescriptor *other = object;
    return members_equal(_key, other->_key) && _ascending == other->_ascending &&
           _selector == other->_selector && _block == other->_block;
}

- (NSUInteger)hash {
    return _key.hash + (NSUInteger)_ascending;
}

- (NSString *)description {
    NSString *method =
        _block ? [NSString stringWithFormat:@"BLOCK(%p)", (void *)_block] : NSStringFromSelector(_selector);
    return [NSString
        stringWithFormat:@"(%@, %s, %@)", _key ?: @"", _ascending ? "ascending" : "descending", method];
}

@end

static NSComparator comparator_for(NSArray<NSSortDescriptor *> *descriptors) {
    return [[^(id first, id second) {
        for (NSSortDescriptor *descriptor in descriptors) {
            NSComparisonResult order = [descriptor compareObject:first toObject:second];
            if (order != NSOrderedSame) return order;
        }
        return NSOrderedSame;
    } copy] autorelease];
}

@implementation NSArray (NSSortDescriptorSorting)
- (NSArray *)sortedArrayUsingDescriptors:(NSArray *)descriptors {
    return [self sortedArrayUsingComparator:comparator_for(descriptors)];
}
@end

@implementation NSSet (NSSortDescriptorSorting)
- (NSArray *)sortedArrayUsingDescriptors:(NSArray *)descriptors {
    return [self.allObjects sortedArrayUsingDescriptors:descriptors];
}
@end

@implementation NSOrderedSet (NSSortDescriptorSorting)
- (NSArray *)sortedArrayUsingDescriptors:(NSArray *)descriptors {
    return [self.array sortedArrayUsingDescriptors:descriptors];
}
@end

@implementation NSMutableArray (NSSortDescriptorSorting)
- (void)sortUsingDescriptors:(NSArray *)descriptors {
    [self sortUsingComparator:comparator_for(descriptors)];
}
@end

@implementation NSMutableOrderedSet (NSSortDescriptorSorting)
- (void)sortUsingDescriptors:(NSArray *)descriptors {
    [self sortUsingComparator:comparator_for(descriptors)];
}
@end
