// What the array classes share with each other and with the other collections.
#pragma once

#import "foundation/collections/list.h"

#import <Foundation/NSArray.h>
#import <objc/message.h>

typedef void (^ObjectBlock)(id object, NSUInteger index, BOOL *stop);
typedef BOOL (^ObjectTest)(id object, NSUInteger index, BOOL *stop);

@interface NSArray ()
// The live storage of a concrete array, and NULL for a user's subclass.
- (const List *)_selkie_list;
// May empty the list, to take its references over.
- (instancetype)initWithSelkieList:(List *)list;
@end

@interface NSMutableArray ()
// The range is valid. Afterwards the list holds references that the caller must clear.
- (void)_selkie_replaceRange:(NSRange)range withList:(List *)list;
@end

// What +alloc returns for NSArray and NSMutableArray.
id array_placeholder(bool is_mutable);

// An autoreleased immutable array that takes over the list's references, and leaves it empty.
NSArray *array_from_list(List *list);

NSArray *array_of_all(id<NSFastEnumeration> collection);

// The array's objects in a collection whose -containsObject: is quick: a set, unless they are few.
id array_for_searching(NSArray *array);

// Reads any array: a concrete one directly, and a user's subclass through its primitives. It
// follows changes, so a loop that runs user code stays safe by asking for the count each time.
typedef struct {
    NSArray *array;
    const List *list;
} ArrayView;

static inline ArrayView view_of(NSArray *array) { return (ArrayView){array, [array _selkie_list]}; }
static inline NSUInteger view_count(ArrayView view) {
    return view.list ? view.list->count : view.array.count;
}

static inline id view_at(ArrayView view, NSUInteger index) {
    return view.list && index < view.list->count ? view.list->objects[index]
                                                 : [view.array objectAtIndex:index];
}

// Comparators that live until the end of the enclosing scope.
#define COMPARATOR_FOR_SELECTOR(selector)                                                                    \
    ^(id first, id second) {                                                                                 \
        return ((NSComparisonResult(*)(id, SEL, id))objc_msgSend)(first, selector, second);                  \
    }
#define COMPARATOR_FOR_FUNCTION(function, context)                                                           \
    ^(id first, id second) { return (NSComparisonResult)(function)(first, second, context); }
