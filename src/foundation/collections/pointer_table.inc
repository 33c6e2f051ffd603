// The methods that NSHashTable and NSMapTable share, on their `_pointers`.

- (void)dealloc {
    pointer_table_clear(&_pointers);
    holding_end(_pointers.keys);
    holding_end(_pointers.values);
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
    __typeof__(self) copy = [[self class] new];
    pointer_table_copy(&copy->_pointers, &_pointers);
    return copy;
}

- (NSUInteger)count {
    return pointer_table_count(&_pointers);
}
- (NSUInteger)hash {
    return self.count;
}
- (void)removeAllObjects {
    pointer_table_clear(&_pointers);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)capacity {
    return capacity > 0 ? pointer_table_enumerate(&_pointers, state, buffer) : 0;
}

- (void)_selkie_visitStrongReferences:(ReferenceVisitor)visit context:(void *)context {
    pointer_table_visit(&_pointers, visit, context);
}
