// The methods of every concrete set, on its `_table`.
#include "foundation/collections/hashed.inc"

- (id)member:(id)object {
    NSUInteger entry = object_table_find(&_table, object);
    return entry == (NSUInteger)NSNotFound ? nil : _table.keys[entry];
}

- (NSEnumerator *)objectEnumerator {
    return enumerator_over(self);
}
