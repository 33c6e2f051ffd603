// What the set classes share.
#pragma once

#import "foundation/collections/object_table.h"

#import <Foundation/NSSet.h>

@interface NSSet ()
// The live storage of a concrete or counted set, and NULL for a user's subclass.
- (const Table *)_selkie_table;
@end

// What +alloc returns for NSSet and NSMutableSet.
id set_placeholder(bool is_mutable);

// Set algebra on any collections that have for...in and -containsObject:.
bool contains_any(id container, id<NSFastEnumeration> candidates);
bool contains_all(id container, id<NSFastEnumeration> candidates);
