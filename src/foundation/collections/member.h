// What every collection does with its members: hold them, compare them and hand them to for...in.
// Tagged pointers take short cuts, since they have no count.
#pragma once

#import "foundation/support/references.h"
#import "foundation/values/number_tag.h"

#import <Foundation/NSEnumerator.h>

static inline id member_retain(id object) {
    return _objc_isTaggedPointer(object) ? object : objc_retain(object);
}

static inline void member_release(id object) {
    if (!_objc_isTaggedPointer(object)) objc_release(object);
}

// Stores `object` before releasing what it replaces, whose -dealloc may use the collection.
static inline void member_replace(id *location, id object) {
    id old = *location;
    *location = member_retain(object);
    member_release(old);
}

static inline bool members_equal(id wanted, id member) {
    return wanted == member || (!are_tagged_numbers_of_one_type(wanted, member) && [wanted isEqual:member]);
}

// Retains `count` members into `destination`, which may be `members` itself.
static inline void members_retain(id *destination, const id *members, NSUInteger count) {
    for (NSUInteger i = 0; i < count; i++) destination[i] = member_retain(members[i]);
}

static inline void members_release(const id *members, NSUInteger count) {
    for (NSUInteger i = 0; i < count; i++) member_release(members[i]);
}

static inline void members_visit(const id *members, NSUInteger count, ReferenceVisitor visit, void *context) {
    for (NSUInteger i = 0; i < count; i++) visit(members[i], context);
}

// Gives for...in all the members that it has not seen, in place.
static inline NSUInteger members_enumerate(NSFastEnumerationState *state, id *members, NSUInteger count,
                                           unsigned long *mutations) {
    state->mutationsPtr = mutations;
    if (state->state >= count) return 0;
    NSUInteger unseen = count - state->state;
    state->itemsPtr = members + state->state;
    state->state = count;
    return unseen;
}
