// The enumerators that collections hand out. Each retains its collection.
#pragma once

#import <Foundation/NSEnumerator.h>

// Gives what for...in gives, and raises as it does if the collection changes.
NSEnumerator *enumerator_over(id<NSFastEnumeration> collection);

// Gives -objectForKey: for each key of a dictionary or a map table.
NSEnumerator *enumerator_over_values(id<NSFastEnumeration> collection);

// Gives an array's objects from the last. The caller may remove them as it goes.
NSEnumerator *enumerator_reversing(NSArray *array);

// Implements for...in for a user's subclass, through the enumerator that `selector` returns.
NSUInteger enumerate_through(id collection, SEL selector, NSFastEnumerationState *state, id *buffer,
                             NSUInteger capacity);

// Implements for...in through -count and -objectAtIndex:. The caller sets `mutationsPtr`.
NSUInteger enumerate_by_index(id sequence, NSFastEnumerationState *state, id *buffer, NSUInteger capacity);
