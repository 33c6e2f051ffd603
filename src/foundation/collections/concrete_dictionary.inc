// The methods of every concrete dictionary, on its `_table`.
#include "foundation/collections/hashed.inc"

+ (instancetype)allocWithZone:(NSZone *)zone {
    return [class_getSuperclass(self) allocWithZone:zone];
}

- (id)objectForKey:(id)key {
    return value_for_key(&_table, key);
}
- (id)objectForKeyedSubscript:(id)key {
    return value_for_key(&_table, key);
}
- (NSEnumerator *)keyEnumerator {
    return enumerator_over(self);
}
