// Key-value coding on collections: keys applied to elements, and operators such as @sum.
#import "foundation/keyvalue/key.h"

static bool is_own_key(NSString *key) { return key.length > 0 && [key characterAtIndex:0] == '@'; }

static NSMutableArray *values_for_key(id collection, NSString *key, id placeholder_for_nil) {
    NSMutableArray *values = [NSMutableArray arrayWithCapacity:[collection count]];
    for (id element in collection) {
        id value = [element valueForKey:key] ?: placeholder_for_nil;
        if (value) [values addObject:value];
    }
    return values;
}

static void set_in_elements(id collection, NSString *key, id value) {
    for (id element in collection) [element setValue:value forKey:key];
}

static NSArray *values_at_path(id collection, NSString *path) {
    NSMutableArray *values = [NSMutableArray arrayWithCapacity:[collection count]];
    for (id element in collection) {
        id value = [element valueForKeyPath:path];
        if (value) [values addObject:value];
    }
    return values;
}

// A long double holds every 64-bit integer exactly, and hides the rounding of short decimal sums.
static long double sum_of(NSArray *values) {
    long double sum = 0;
    for (id value in values) {
        char kind = [value isKindOfClass:[NSNumber class]] ? *[value objCType] : 'd';
        if (kind == 'd' || kind == 'f')
            sum += [value doubleValue];
        else if (kind == 'Q')
            sum += [value unsignedLongLongValue];
        else
            sum += [value longLongValue];
    }
    return sum;
}

static NSNumber *number_with(long double value) {
    if (value >= LLONG_MIN && value <= LLONG_MAX && value == floorl(value)) return @((long long)value);
    return @((double)value);
}

static id extreme_of(NSArray *values, NSComparisonResult wanted) {
    id extreme = nil;
    for (id value in values)
        if (value != [NSNull null] && (!extreme || [(NSNumber *)value compare:extreme] == wanted))
            extreme = value;
    return extreme;
}

static NSArray *flattened(NSArray *collections) {
    NSMutableArray *elements = [NSMutableArray array];
    for (id collection in collections)
        for (id element in collection) [elements addObject:element];
    return elements;
}

// A set's distinct values are a set; any other collection's are an array, in order of appearance.
static id distinct(NSArray *values, id collection) {
    if ([collection isKindOfClass:[NSSet class]]) return [NSSet setWithArray:values];
    return [NSOrderedSet orderedSetWithArray:values].array;
}

static id apply_operator(id collection, NSString *name, NSString *path) {
    if ([name isEqual:@"@count"]) return @([collection count]);
    if ([name isEqual:@"@sum"]) return number_with(sum_of(values_at_path(collection, path)));
    if ([name isEqual:@"@avg"]) {
        NSUInteger count = [collection count];
        return count ? number_with(sum_of(values_at_path(collection, path)) / count) : nil;
    }
    if ([name isEqual:@"@max"]) return extreme_of(values_at_path(collection, path), NSOrderedDescending);
    if ([name isEqual:@"@min"]) return extreme_of(values_at_path(collection, path), NSOrderedAscending);
    if ([name isEqual:@"@unionOfObjects"]) return values_at_path(collection, path);
    if ([name isEqual:@"@distinctUnionOfObjects"])
        return distinct(values_at_path(collection, path), collection);
    if ([name isEqual:@"@unionOfArrays"] || [name isEqual:@"@unionOfSets"])
        return flattened(values_at_path(collection, path));
    if ([name isEqual:@"@distinctUnionOfArrays"] || [name isEqual:@"@distinctUnionOfSets"])
        return distinct(flattened(values_at_path(collection, path)), collection);
    [NSException raise:NSInvalidArgumentException
                format:@"[<%@ %p> valueForKeyPath:]: this class does not implement the %@ operation.",
                       [collection class], (void *)collection, [name substringFromIndex:1]];
    return nil;
}

static id value_at_path(id collection, SEL _cmd, NSString *keyPath) {
    KeyPath path = key_path_split(keyPath, collection, _cmd);
    if (!path.rest) return [collection valueForKey:path.first];
    if (is_own_key(path.first)) return apply_operator(collection, path.first, path.rest);
    return [[collection valueForKey:path.first] valueForKeyPath:path.rest];
}

@implementation NSArray (NSKeyValueCoding)

- (id)valueForKey:(NSString *)key {
    if (is_own_key(key)) return [super valueForKey:[key substringFromIndex:1]];
    return [NSArray arrayWithArray:values_for_key(self, key, [NSNull null])];
}

- (id)valueForKeyPath:(NSString *)keyPath {
    return value_at_path(self, _cmd, keyPath);
}

- (void)setValue:(id)value forKey:(NSString *)key {
    set_in_elements(self, key, value);
}

@end

@implementation NSSet (NSKeyValueCoding)

- (id)valueForKey:(NSString *)key {
    if (is_own_key(key)) return [super valueForKey:[key substringFromIndex:1]];
    return [NSSet setWithArray:values_for_key(self, key, nil)];
}

- (id)valueForKeyPath:(NSString *)keyPath {
    return value_at_path(self, _cmd, keyPath);
}

- (void)setValue:(id)value forKey:(NSString *)key {
    set_in_elements(self, key, value);
}

@end

@implementation NSOrderedSet (NSKeyValueCoding)

- (id)valueForKey:(NSString *)key {
    if (is_own_key(key)) return [super valueForKey:[key substringFromIndex:1]];
    return [NSOrderedSet orderedSetWithArray:values_for_key(self, key, nil)];
}

- (id)valueForKeyPath:(NSString *)keyPath {
    return value_at_path(self, _cmd, keyPath);
}

- (void)setValue:(id)value forKey:(NSString *)key {
    set_in_elements(self, key, value);
}

@end

@implementation NSDictionary (NSKeyValueCoding)

- (id)valueForKey:(NSString *)key {
    return is_own_key(key) ? [super valueForKey:[key substringFromIndex:1]] : [self objectForKey:key];
}

@end

@implementation NSMutableDictionary (NSKeyValueCoding)

- (void)setValue:(id)value forKey:(NSString *)key {
    if (value)
        [self setObject:value forKey:key];
    else
        [self removeObjectForKey:key];
}

@end

// So that a key path goes on through the placeholders in an array of values.
@implementation NSNull (NSKeyValueCoding)

- (id)valueForKey:(NSString *)key {
    return self;
}

@end
