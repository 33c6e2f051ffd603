// The exceptions that collections raise for bad arguments, in Apple's words. `owner` is the object
// or the class that the reason should name.
#pragma once

#import "foundation/support/raise.h"

#import <Foundation/NSArray.h>
#import <Foundation/NSException.h>
#import <Foundation/NSIndexSet.h>
#import <Foundation/NSString.h>

__attribute__((cold)) _Noreturn void raise_invalid(id owner, SEL _cmd, NSString *format, ...)
    NS_FORMAT_FUNCTION(3, 4);
__attribute__((cold)) _Noreturn void raise_index(id owner, SEL _cmd, NSUInteger index, NSUInteger count);
__attribute__((cold)) _Noreturn void raise_range(id owner, SEL _cmd, NSRange range, NSUInteger count);
__attribute__((cold)) _Noreturn void raise_mutated(id collection);

static inline void require_index(id owner, SEL _cmd, NSUInteger index, NSUInteger count) {
    if (index >= count) raise_index(owner, _cmd, index, count);
}

// As require_index, but the place after the last member is valid too.
static inline void require_insertion_index(id owner, SEL _cmd, NSUInteger index, NSUInteger count) {
    if (index > count) raise_index(owner, _cmd, index, count);
}

static inline void require_range(id owner, SEL _cmd, NSRange range, NSUInteger count) {
    if (!range_fits(range, count)) raise_range(owner, _cmd, range, count);
}

// Raises "`what` cannot be nil".
static inline void require_non_nil(id owner, SEL _cmd, const void *argument, const char *what) {
    if (!argument) raise_invalid(owner, _cmd, @"%s cannot be nil", what);
}

// Requires an index set whose indexes are all below `count`.
void require_indexes(id owner, SEL _cmd, NSIndexSet *indexes, NSUInteger count);

// Requires a C array of `count` objects, none nil.
void require_objects(id owner, SEL _cmd, const id *objects, NSUInteger count);

// Requires one index below `count` for each of the objects.
void require_placement(id owner, SEL _cmd, NSArray *objects, NSIndexSet *indexes, NSUInteger count);
