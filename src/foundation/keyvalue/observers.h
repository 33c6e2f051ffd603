// Who observes what.
//
// Observing a key path builds a tree of watches, each on one key of one object. A watch's children are
// one for each key path that its key depends on, and a tail, which follows the rest of its own path
// from the key's present value. A change seen by any watch is a change to the root's path.
//
// Each observed object has a list of the watches on it, whose lock guards that list, its pending
// changes and those watches' tails. No user code runs under it, and no two are held at once.
#pragma once

#import "foundation/keyvalue/key.h"
#include <pthread.h>

@class _NSKeyValueWatch, _NSKeyValueChange;

@interface _NSKeyValueObservers : NSObject {
  @public
    pthread_mutex_t lock;
    id weakObject;      // Reached through the runtime's weak functions alone.
    NSMapTable *newest; // From a key to its newest watch. Not retained: a watch leaves before it dies.
    NSMutableDictionary *roots; // From a path, and then an observer's address, to an array of root watches.
    _NSKeyValueChange *pending; // A stack of the changes that have begun and not ended.
}
@end

@interface _NSKeyValueWatch : NSObject {
  @public
    Key *key;
    NSString *path; // The key, and then the rest.
    NSString *rest;
    _NSKeyValueObservers *list;
    _NSKeyValueWatch *older, *newer; // Among the list's watches of the same key.
    _NSKeyValueWatch *parent;        // Retained; cancelling the parent breaks the cycle.
    bool isDependency;               // Otherwise it is a tail, or a root.
    NSMutableArray *dependencies;
    _NSKeyValueWatch *tail;
    NSUInteger tailReadings; // How often the key has been read to place the tail.
    _Atomic(bool) isCancelled;
    // Of a root only; neither object is retained.
    id object, observer;
    NSKeyValueObservingOptions options;
    void *context;
}
@end

// nil if the object has never been observed.
_NSKeyValueObservers *observers_of(id object);

// Whether a change that bypasses the object's mutators for `key` must be announced.
bool notifies_automatically(id object, Key *key);

// Returns the new root watch. Raises, leaving nothing behind, if the path cannot be followed.
_NSKeyValueWatch *observers_add(id object, id observer, NSString *path, NSKeyValueObservingOptions options,
                                void *context);

// Removes the newest registration that matches, in context too unless that is NULL. False if none does.
bool observers_remove(id object, id observer, NSString *path, void *const *context);

// Points the tails that the watch's change may have outdated at the new values.
void watch_follow_change(_NSKeyValueWatch *watch);
