// NSEnumerator and its concrete subclasses.
#import "foundation/support/references.h"
#import "foundation/collections/enumerator.h"

#import "foundation/collections/array.h"
#import "foundation/collections/errors.h"

#import <Foundation/NSDictionary.h>

@implementation NSEnumerator

- (id)nextObject {
    raise_for_missing_primitive(self, _cmd);
}
- (NSArray *)allObjects {
    return array_of_all(self);
}

// One object at a time, so that after a `break` the enumerator has not run ahead.
- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)capacity {
    state->mutationsPtr = &state->extra[0];
    state->itemsPtr = buffer;
    if (capacity == 0) return 0;
    buffer[0] = [self nextObject];
    return buffer[0] != nil;
}

@end

@interface __NSFastEnumerationEnumerator : NSEnumerator {
  @public
    id _collection;
    bool _givesValues;
  @private
    bool _started, _finished;
    NSFastEnumerationState _state;
    id _buffer[1];
    NSUInteger _next, _count;
    unsigned long _mutations;
}
@end

@implementation __NSFastEnumerationEnumerator

- (id)nextObject {
    if (_next == _count && !_finished) {
        _count = [_collection countByEnumeratingWithState:&_state objects:_buffer count:1];
        _next = 0;
        _finished = _count == 0;
    }
    if (_finished) return nil;
    if (_started && _mutations != *_state.mutationsPtr) raise_mutated(_collection);
    _started = true;
    _mutations = *_state.mutationsPtr;
    id object = _state.itemsPtr[_next++];
    return _givesValues ? [_collection objectForKey:object] : object;
}

STRONG_REFERENCES(_collection)

- (void)dealloc {
    [_collection release];
    [super dealloc];
}

@end

@interface __NSArrayReverseEnumerator : NSEnumerator {
  @public
    NSArray *_array;
    NSUInteger _unseen;
}
@end

@implementation __NSArrayReverseEnumerator

- (id)nextObject {
    _unseen = MIN(_unseen, _array.count);
    return _unseen > 0 ? [_array objectAtIndex:--_unseen] : nil;
}

STRONG_REFERENCES(_array)

- (void)dealloc {
    [_array release];
    [super dealloc];
}

@end

static NSEnumerator *fast_enumerator(id collection, bool gives_values) {
    __NSFastEnumerationEnumerator *enumerator = [__NSFastEnumerationEnumerator new];
    enumerator->_collection = [collection retain];
    enumerator->_givesValues = gives_values;
    return [enumerator autorelease];
}

NSEnumerator *enumerator_over(id<NSFastEnumeration> collection) { return fast_enumerator(collection, false); }
NSEnumerator *enumerator_over_values(id<NSFastEnumeration> collection) {
    return fast_enumerator(collection, true);
}

NSEnumerator *enumerator_reversing(NSArray *array) {
    __NSArrayReverseEnumerator *enumerator = [__NSArrayReverseEnumerator new];
    enumerator->_array = [array retain];
    enumerator->_unseen = array.count;
    return [enumerator autorelease];
}

NSUInteger enumerate_through(id collection, SEL selector, NSFastEnumerationState *state, id *buffer,
                             NSUInteger capacity) {
    if (state->state == 0) state->state = (uintptr_t)[collection performSelector:selector];
    state->mutationsPtr = &state->extra[0];
    state->itemsPtr = buffer;
    NSUInteger count = 0;
    while (count < capacity && !state->extra[1]) {
        buffer[count] = [(NSEnumerator *)state->state nextObject];
        if (buffer[count])
            count++;
        else
            state->extra[1] = true;
    }
    return count;
}

NSUInteger enumerate_by_index(id sequence, NSFastEnumerationState *state, id *buffer, NSUInteger capacity) {
    NSUInteger count = [sequence count];
    NSUInteger filled = 0;
    state->itemsPtr = buffer;
    while (filled < capacity && state->state < count)
        buffer[filled++] = [sequence objectAtIndex:state->state++];
    return filled;
}
