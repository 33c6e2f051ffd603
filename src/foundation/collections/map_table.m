// NSMapTable: a PointerTable with values.
#import <Foundation/NSMapTable.h>

#import "foundation/collections/enumerator.h"
#import "foundation/collections/pointer_table.h"

#import <Foundation/NSDictionary.h>
#import <Foundation/NSString.h>

@implementation NSMapTable {
    PointerTable _pointers;
}
#include "foundation/collections/pointer_table.inc"

+ (NSMapTable *)mapTableWithKeyOptions:(NSPointerFunctionsOptions)keyOptions
                          valueOptions:(NSPointerFunctionsOptions)valueOptions {
    return [[[self alloc] initWithKeyOptions:keyOptions valueOptions:valueOptions capacity:0] autorelease];
}

+ (NSMapTable *)strongToStrongObjectsMapTable {
    return [self mapTableWithKeyOptions:NSMapTableStrongMemory valueOptions:NSMapTableStrongMemory];
}
+ (NSMapTable *)strongToWeakObjectsMapTable {
    return [self mapTableWithKeyOptions:NSMapTableStrongMemory valueOptions:NSMapTableWeakMemory];
}
+ (NSMapTable *)weakToStrongObjectsMapTable {
    return [self mapTableWithKeyOptions:NSMapTableWeakMemory valueOptions:NSMapTableStrongMemory];
}
+ (NSMapTable *)weakToWeakObjectsMapTable {
    return [self mapTableWithKeyOptions:NSMapTableWeakMemory valueOptions:NSMapTableWeakMemory];
}

- (instancetype)init {
    return [self initWithKeyOptions:NSMapTableStrongMemory valueOptions:NSMapTableStrongMemory capacity:0];
}

- (instancetype)initWithKeyOptions:(NSPointerFunctionsOptions)keyOptions
                      valueOptions:(NSPointerFunctionsOptions)valueOptions
                          capacity:(NSUInteger)capacity {
    if (!(self = [super init])) return nil;
    _pointers.table.kind = TABLE_OF_WORDS;
    _pointers.keys = holding_for_options(keyOptions, self, _cmd);
    _pointers.values = holding_for_options(valueOptions, self, _cmd);
    return self;
}

- (instancetype)initWithKeyPointerFunctions:(NSPointerFunctions *)keyFunctions
                      valuePointerFunctions:(NSPointerFunctions *)valueFunctions
                                   capacity:(NSUInteger)capacity {
    if (!(self = [super init])) return nil;
    _pointers.table.kind = TABLE_OF_WORDS;
    _pointers.keys = holding_for_functions(keyFunctions, self, _cmd);
    _pointers.values = holding_for_functions(valueFunctions, self, _cmd);
    return self;
}

- (NSPointerFunctions *)keyPointerFunctions {
    return holding_functions(_pointers.keys);
}
- (NSPointerFunctions *)valuePointerFunctions {
    return holding_functions(_pointers.values);
}
- (id)objectForKey:(id)key {
    return pointer_table_value(&_pointers, key);
}
- (NSEnumerator *)keyEnumerator {
    return enumerator_over(self);
}
- (NSEnumerator *)objectEnumerator {
    return enumerator_over_values(self);
}
- (NSString *)description {
    return pointer_table_describe(&_pointers, @"NSMapTable");
}

- (NSDictionary *)dictionaryRepresentation {
    holding_require_objects(_pointers.keys, self, _cmd);
    holding_require_objects(_pointers.values, self, _cmd);
    NSMutableDictionary *dictionary = [NSMutableDictionary dictionary];
    for (id key in self) dictionary[key] = [self objectForKey:key];
    return dictionary;
}

- (BOOL)isEqual:(id)other {
    if (![other isKindOfClass:[NSMapTable class]] || self.count != [other count]) return NO;
    Holding loaded = {.personality = _pointers.values.personality, .functions = _pointers.values.functions};
    for (id key in self)
        if (!holding_matches(loaded, [other objectForKey:key], [self objectForKey:key])) return NO;
    return YES;
}

- (void)setObject:(id)object forKey:(id)key {
    if (object || _pointers.values.personality == NSPointerFunctionsIntegerPersonality)
        pointer_table_set(&_pointers, key, object);
    else
        pointer_table_remove(&_pointers, key);
}

- (void)removeObjectForKey:(id)key {
    pointer_table_remove(&_pointers, key);
}

@end
