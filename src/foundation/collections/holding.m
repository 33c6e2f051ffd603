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

// NULL unless the user has set it. Most collections have no functions, and send no message here.
#define CUSTOM(holding, function) ((holding).functions ? (holding).functions.function : NULL)

// Whether members are compared and copied as bytes.
static bool holding_is_of_bytes(Holding holding) {
    return holding.personality == NSPointerFunctionsCStringPersonality ||
           holding.personality == NSPointerFunctionsStructPersonality;
}

static size_t size_of(Holding holding, id pointer) {
    if (holding.personality == NSPointerFunctionsCStringPersonality) return strlen((const char *)pointer) + 1;
    return holding.functions.sizeFunction(pointer);
}

static Holding make_holding(NSPointerFunctionsOptions options, NSPointerFunctions *functions, id self,
                            SEL _cmd) {
    Holding holding = {.copies = options & NSPointerFunctionsCopyIn,
                       .memory = options & MEMORY_BITS,
                       .personality = options & PERSONALITY_BITS};
    bool objects = holding_is_of_objects(holding);
    bool bytes = holding_is_of_bytes(holding);
    bool blocks = bytes || holding.personality == NSPointerFunctionsOpaquePersonality;
    bool valid = objects || blocks || holding.personality == NSPointerFunctionsIntegerPersonality;
    switch (options & MEMORY_BITS) {
    case NSPointerFunctionsStrongMemory:
        if (objects) holding.ownership = OWNS_REFERENCE;
        if (bytes && holding.copies) holding.ownership = OWNS_MEMORY;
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
    if (holding.copies && !functions.acquireFunction &&
        holding.ownership != (bytes ? OWNS_MEMORY : OWNS_REFERENCE))
        valid = false;
    if (holding.personality == NSPointerFunctionsStructPersonality && !functions.sizeFunction) valid = false;
    if (holding.ownership == OWNS_WEAK_VARIABLE &&
        (functions.acquireFunction || functions.relinquishFunction))
        valid = false;
    if (!valid)
        raise_invalid([self autorelease], _cmd, @"requested configuration not supported (options %#lx)",
                      options);
    holding.functions = [functions copy];
    return holding;
}

Holding holding_for_options(NSPointerFunctionsOptions options, id self, SEL _cmd) {
    return make_holding(options, nil, self, _cmd);
}

Holding holding_for_functions(NSPointerFunctions *functions, id self, SEL _cmd) {
    return make_holding(functions.options, functions, self, _cmd);
}

void holding_end(Holding holding) { [holding.functions release]; }

NSPointerFunctions *holding_functions(Holding holding) {
    if (holding.functions) return [[holding.functions copy] autorelease];
    return [NSPointerFunctions pointerFunctionsWithOptions:holding.memory | holding.personality |
                                                           (holding.copies ? NSPointerFunctionsCopyIn : 0)];
}

void holding_require_objects(Holding holding, id self, SEL _cmd) {
    if (!holding_is_of_objects(holding) && holding.ownership != OWNS_WEAK_VARIABLE)
        raise_invalid(self, _cmd, @"the members are not objects");
}

Holding holding_for_copy(Holding holding) {
    [holding.functions retain];
    if (holding.ownership != OWNS_MEMORY || CUSTOM(holding, acquireFunction)) return holding;
    if (holding_is_of_bytes(holding))
        holding.copies = true;
    else
        holding.ownership = OWNS_NOTHING;
    return holding;
}

id holding_store(Holding holding, id pointer) {
    if (!pointer) return nil;
    if (CUSTOM(holding, acquireFunction))
        return holding.functions.acquireFunction(pointer, holding.functions.sizeFunction, holding.copies);
    if (holding.ownership == OWNS_REFERENCE)
        return holding.copies ? [pointer copyWithZone:NULL] : member_retain(pointer);
    if (holding.ownership == OWNS_WEAK_VARIABLE) {
        id *variable = checked_malloc(sizeof(id));
        objc_initWeakOrNil(variable, pointer);
        return (id)variable;
    }
    if (!holding.copies) return pointer;
    size_t size = size_of(holding, pointer);
    return memcpy(checked_malloc(size), pointer, size);
}

void holding_discard(Holding holding, id word) {
    if (word && CUSTOM(holding, relinquishFunction))
        return holding.functions.relinquishFunction(word, holding.functions.sizeFunction);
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
    if (old != word || holding.ownership != OWNS_MEMORY || CUSTOM(holding, acquireFunction))
        holding_discard(holding, old);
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
    if (CUSTOM(holding, isEqualFunction))
        return holding.functions.isEqualFunction(wanted, member, holding.functions.sizeFunction);
    if (holding_is_of_bytes(holding)) {
        size_t size = size_of(holding, wanted);
        return size == size_of(holding, member) && memcmp(wanted, member, size) == 0;
    }
    return holding.personality == NSPointerFunctionsObjectPersonality && members_equal(wanted, member);
}

bool holding_matches(Holding holding, id word, id pointer) {
    if (holding.ownership != OWNS_WEAK_VARIABLE || !word) return pointers_equal(holding, pointer, word);
    __attribute__((cleanup(release_variable))) const id member = objc_loadWeakRetained((id *)word);
    return member && pointers_equal(holding, pointer, member);
}

NSUInteger holding_hash(Holding holding, id pointer) {
    if (!pointer && holding.personality != NSPointerFunctionsIntegerPersonality) return 0;
    if (CUSTOM(holding, hashFunction))
        return holding.functions.hashFunction(pointer, holding.functions.sizeFunction);
    if (holding.personality == NSPointerFunctionsObjectPersonality) return [pointer hash];
    if (holding_is_of_bytes(holding)) return XXH3_64bits(pointer, size_of(holding, pointer));
    return (uintptr_t)pointer;
}

NSString *holding_describe(Holding holding, id pointer) {
    if (CUSTOM(holding, descriptionFunction)) return holding.functions.descriptionFunction(pointer);
    if (holding_is_of_objects(holding)) return [pointer description];
    if (holding.personality == NSPointerFunctionsCStringPersonality)
        return [NSString stringWithFormat:@"%s", (const char *)pointer];
    if (holding.personality == NSPointerFunctionsIntegerPersonality)
        return [NSString stringWithFormat:@"%ld", (intptr_t)pointer];
    return [NSString stringWithFormat:@"%p", (void *)pointer];
}

void holding_visit(Holding holding, const id *words, NSUInteger count, ReferenceVisitor visit,
                   void *context) {
    if (holding.functions) visit(holding.functions, context);
    for (NSUInteger i = 0; i < count && holding.ownership == OWNS_REFERENCE; i++)
        if (words[i]) visit(words[i], context);
}
