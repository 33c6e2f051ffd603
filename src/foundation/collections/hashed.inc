// The methods of every concrete dictionary and set, on its `_table`. Each class has its own copy,
// as on a Mac, so that swizzling one class leaves the others alone.

- (NSUInteger)count {
    return _table.count;
}
- (const Table *)_selkie_table {
    return &_table;
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)capacity {
    return members_enumerate(state, _table.keys, _table.count, &_table.mutations);
}

- (void)_selkie_visitStrongReferences:(ReferenceVisitor)visit context:(void *)context {
    object_table_visit(&_table, visit, context);
}

- (void)dealloc {
    object_table_clear(&_table);
    [super dealloc];
}
