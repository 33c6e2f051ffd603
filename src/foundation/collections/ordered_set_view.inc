// The methods that both views of an ordered set have, on the `_set` that they retain.

- (NSUInteger)count {
    return _set.count;
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)capacity {
    return [_set countByEnumeratingWithState:state objects:buffer count:capacity];
}

STRONG_REFERENCES(_set)

- (void)dealloc {
    [_set release];
    [super dealloc];
}
