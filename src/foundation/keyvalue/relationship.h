// Collections that stand for a to-many key of an object. They hold no elements: each read and each
// change goes to the object, which they retain.
#pragma once

#import "foundation/keyvalue/key.h"

// An array or set made of the object's countOf<Key> and its companions, or nil if it lacks them.
id relationship_view(id owner, Key *key);

NSMutableArray *relationship_mutable_array(id owner, Key *key);
NSMutableSet *relationship_mutable_set(id owner, Key *key);
