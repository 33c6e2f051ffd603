// How the pointer collections hold a member, according to NSPointerFunctionsOptions. A collection
// stores one word for each: the pointer itself, or for a weak member the address of a malloc'd weak
// variable, so that storage can move words freely. A NULL member is the word 0 either way.
// Pointers are typed `id` here even where the personality says that they are not objects.
#pragma once

#import "foundation/collections/member.h"

#import <Foundation/NSPointerFunctions.h>

@interface NSPointerFunctions ()
@property (readonly) NSPointerFunctionsOptions options;
@end

typedef enum { OWNS_NOTHING, OWNS_REFERENCE, OWNS_WEAK_VARIABLE, OWNS_MEMORY } Ownership;

typedef struct {
    Ownership ownership;
    bool copies;
    uint8_t memory; // the option that the ownership came from
    NSPointerFunctionsOptions personality;
    NSPointerFunctions *functions; // retained and never changed; nil if there are only options
} Holding;

// Raises if the options are unknown or contradict each other, and then releases `self`.
Holding holding_for_options(NSPointerFunctionsOptions options, id self, SEL _cmd);

Holding holding_for_functions(NSPointerFunctions *functions, id self, SEL _cmd);

// Ends a holding that any of these functions gave, once its members have been discarded.
void holding_end(Holding holding);

// A new object that would give this holding.
NSPointerFunctions *holding_functions(Holding holding);

// The holding for a collection's copy, which must not free what the original will.
Holding holding_for_copy(Holding holding);

// Raises unless the members are objects.
void holding_require_objects(Holding holding, id self, SEL _cmd);

// The word to store for `pointer`, and its undoing.
id holding_store(Holding holding, id pointer);
void holding_discard(Holding holding, id word);

// Puts a stored word at `location`, and then discards the old one.
void holding_replace(Holding holding, id *location, id word);

// The member in a word, or nil if it has died. A weak member is autoreleased.
static inline id holding_load(Holding holding, id word) {
    return holding.ownership == OWNS_WEAK_VARIABLE && word ? objc_loadWeak((id *)word) : word;
}

// Unlike holding_load, these keep no weak member alive once they return.
bool holding_has_died(Holding holding, id word);
bool holding_matches(Holding holding, id word, id pointer);

NSUInteger holding_hash(Holding holding, id pointer);
NSString *holding_describe(Holding holding, id pointer);

// Visits the words that are strong references.
void holding_visit(Holding holding, const id *words, NSUInteger count, ReferenceVisitor visit, void *context);
