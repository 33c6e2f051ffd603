// Stores, compares and describes the members of pointer collections, as holding.h sets out.
#import "foundation/collections/holding.h"

#import "foundation/collections/errors.h"
#import "foundation/support/memory.h"

#include <stdlib.h>
#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

enum { MEMORY_BITS = 0xff, PERSONALITY_BITS = 0xff00 };

static bool holding_is_of_objects(Holding holding) {
    return holding.personality == NSPointerFunctionsObjectPersonality ||
           holding.personality == NSPointerFunctionsObjectPointerPersonality;
}

Holding holding_for_options(NSPointerFunctionsOptions options, id self, SEL _cmd) {
    Holding holding = {OWNS_NOTHING, options & PERSONALITY_BITS, options & NSPointerFunctionsCopyIn};
    bool objects = holding_is_of_objects(holding);
    bool strings = holding.personality == NSPointerFunctionsCStringPersonality;
    bool blocks = strings || holding.personality == NSPointerFunctionsOpaquePersonality;
    bool valid = objects || blocks || holding.personality == NSPointerFunctionsIntegerPersonality;
    switch (options & MEMORY_BITS) {
    case NSPointerFunctionsStrongMemory:
        if (objects) holding.ownership = OWNS_REFERENCE;
        if (strings && holding.copies) holding.ownership = OWNS_MEMORY;
        break;
    case NSPointerFunctionsWeakMemory:
        holding.ownership = OWNS_WEAK_VARIABLE;
        valid = objects || holding.personality == NSPointerFunctionsOpaquePersonality;
        break;
    case NSPointerFunctionsMallocMemory:
        holding.ownership = OWNS_MEMORY;
        valid = blocks;
        break;
    case NSPointerFunctionsZeroingWeakMemory:
    case NSPointerFunctionsOpaqueMemory: break;
    default: valid = false;
    }
    // A copy needs an owner, and a size.
    if (holding.copies && holding.ownership != (strings ? OWNS_MEMORY : OWNS_REFERENCE)) valid = false;
    if (!valid)
        raise_invalid([self autorelease], _cmd, @"requested configuration not supported (options %#lx)",
                      options);
    return holding;
}

void holding_require_objects(Holding holding, id self, SEL _cmd) {
    if (!holding_is_of_objects(holding) && holding.ownership != OWNS_WEAK_VARIABLE)
        raise_invalid(self, _cmd, @"the members are not objects");
}

Holding holding_for_copy(Holding holding) {
    if (holding.ownership != OWNS_MEMORY) return holding;
    if (holding.personality == NSPointerFunctionsCStringPersonality)
        holding.copies = true;
    else
        holding.ownership = OWNS_NOTHING;
    return holding;
}

id holding_store(Holding holding, id pointer) {
    if (!pointer) return nil;
    if (holding.ownership == OWNS_REFERENCE)
        return holding.copies ? [pointer copyWithZone:NULL] : member_retain(pointer);
    if (holding.ownership == OWNS_WEAK_VARIABLE) {
        id *variable = checked_malloc(sizeof(id));
        objc_initWeakOrNil(variable, pointer);
        return (id)variable;
    }
    if (!holding.copies) return pointer;
    size_t size = strlen((const char *)pointer) + 1;
    return memcpy(checked_malloc(size), pointer, size);
}

void holding_discard(Holding holding, id word) {
    if (!word || holding.ownership == OWNS_NOTHING) return;
    if (holding.ownership == OWNS_REFERENCE) {
        member_release(word);
        return;
    }
    if (holding.ownership == OWNS_WEAK_VARIABLE) objc_destroyWeak((id *)word);
    free(word);
}

void holding_replace(Holding holding, id *location, id word) {
    id old = *location;
    *location = word;
    // Storing a malloc'd block again must not free it.
    if (old != word || holding.ownership != OWNS_MEMORY) holding_discard(holding, old);
}

static void release_variable(const id *variable) { member_release(*variable); }

bool holding_has_died(Holding holding, id word) {
    if (holding.ownership != OWNS_WEAK_VARIABLE || !word) return false;
    id member = objc_loadWeakRetained((id *)word);
    member_release(member);
    return member == nil;
}

static bool pointers_equal(Holding holding, id wanted, id member) {
    if (wanted == member) return true;
    if (!wanted || !member) return false;
    if (holding.personality == NSPointerFunctionsCStringPersonality)
        return strcmp((const char *)wanted, (const char *)member) == 0;
    return holding.personality == NSPointerFunctionsObjectPersonality && members_equal(wanted, member);
}

bool holding_matches(Holding holding, id word, id pointer) {
    if (holding.ownership != OWNS_WEAK_VARIABLE || !word) return pointers_equal(holding, pointer, word);
    __attribute__((cleanup(release_variable))) const id member = objc_loadWeakRetained((id *)word);
    return member && pointers_equal(holding, pointer, member);
}

NSUInteger holding_hash(Holding holding, id pointer) {
    if (holding.personality == NSPointerFunctionsObjectPersonality) return [pointer hash];
    if (holding.personality == NSPointerFunctionsCStringPersonality && pointer)
        return XXH3_64bits(pointer, strlen((const char *)pointer));
    return (uintptr_t)pointer;
}

NSString *holding_describe(Holding holding, id pointer) {
    if (holding_is_of_objects(holding)) return [pointer description];
    if (holding.personality == NSPointerFunctionsCStringPersonality)
        return [NSString stringWithFormat:@"%s", (const char *)pointer];
    if (holding.personality == NSPointerFunctionsIntegerPersonality)
        return [NSString stringWithFormat:@"%ld", (intptr_t)pointer];
    return [NSString stringWithFormat:@"%p", (void *)pointer];
}

void holding_visit(Holding holding, const id *words, NSUInteger count, ReferenceVisitor visit,
                   void *context) {
    for (NSUInteger i = 0; i < count && holding.ownership == OWNS_REFERENCE; i++)
        if (words[i]) visit(words[i], context);
}
