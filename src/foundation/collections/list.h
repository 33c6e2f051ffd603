// List: a Deque of retained objects. It is an array's storage, and the snapshot that keeps members
// alive while user code runs. A SCOPED_LIST is cleared however its scope ends, exceptions included.
#pragma once

#import "foundation/collections/deque.h"
#import "foundation/collections/member.h"

typedef Deque List;

static inline void list_add(List *list, id object) { deque_push(list, (uintptr_t)member_retain(object)); }

void list_add_objects(List *list, const id *objects, NSUInteger count);
void list_add_all(List *list, id<NSFastEnumeration> collection);
void list_add_range(List *list, NSArray *array, NSRange range);

// Adds `first` and the arguments that follow it, up to nil.
void list_add_arguments(List *list, id first, va_list arguments);

// Replaces each object by its copy.
void list_copy_items(List *list);

// Empties the list, and only then releases the objects.
void list_clear(List *list);

// Fills the empty list with the array's objects, sorted stably.
void list_add_sorted(List *list, NSArray *array, NSComparator NS_NOESCAPE comparator);

#define SCOPED_LIST __attribute__((cleanup(list_clear))) List

// Declares a SCOPED_LIST of the enclosing method's nil-terminated arguments.
#define LIST_OF_ARGUMENTS(list, first)                                                                       \
    SCOPED_LIST list = {0};                                                                                  \
    va_list arguments;                                                                                       \
    va_start(arguments, first);                                                                              \
    list_add_arguments(&(list), first, arguments);                                                           \
    va_end(arguments)
