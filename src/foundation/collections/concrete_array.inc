// The methods of every concrete array, on its `_list` and `_mutations`. Each class has its own
// copy, as on a Mac, so that swizzling one class leaves the others alone.

+ (instancetype)allocWithZone:(NSZone *)zone {
    return [class_getSuperclass(self) allocWithZone:zone];
}

- (NSUInteger)count {
    return _list.count;
}
- (id)objectAtIndex:(NSUInteger)index {
    return object_at(self, _cmd, &_list, index);
}
- (id)objectAtIndexedSubscript:(NSUInteger)index {
    return object_at(self, _cmd, &_list, index);
}
- (const List *)_selkie_list {
    return &_list;
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)capacity {
    return members_enumerate(state, _list.objects, _list.count, &_mutations);
}

- (void)_selkie_visitStrongReferences:(ReferenceVisitor)visit context:(void *)context {
    members_visit(_list.objects, _list.count, visit, context);
}
