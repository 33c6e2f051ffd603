// The storage of an ordered set. `order` lists the table's entry numbers in the set's order, and
// each entry's value is its position plus `origin`, so both directions take constant time. An edit
// renumbers only the shorter side of it, moving `origin` if that side is the front.
#pragma once

#import "foundation/collections/deque.h"
#import "foundation/collections/object_table.h"

#import <Foundation/NSOrderedSet.h>

typedef struct {
    Table table;
    Deque order;
    NSUInteger origin;
} OrderedTable;

@interface NSOrderedSet () <SelkieStrongReferences> {
  @package
    OrderedTable _members;
}
@end

// Does nothing if an equal object is present.
void ordered_insert(OrderedTable *members, id object, NSUInteger index);

// Records the positions in [start, end), after an edit there that changed the count by `growth`.
void ordered_renumber(OrderedTable *members, NSUInteger start, NSUInteger end, NSInteger growth);
