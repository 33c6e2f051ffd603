// Finding the method for a message: the cache, the class and its superclasses, then the resolvers.
// No lock may be held, for a lookup can run +initialize and resolvers.
#pragma once

#include "model/cache.h"
#include "model/method.h"

enum lookup_step {
    LOOKUP_SEARCH_ONLY = 0,
    LOOKUP_INITIALIZE = 1,
    LOOKUP_RESOLVE = 2,
    LOOKUP_REFUSE = 4, // cache a failure at once: for flavours that ask the resolvers themselves, every time
    LOOKUP_DESPITE_REFUSAL = 8,
};

// Never NULL: where there is no method, the result's IMP is missing. `steps` is a set of the above.
Method lookup_past_cache(Class cls, SEL sel, unsigned steps);

FAST_PATH Method lookup(Class cls, SEL sel, unsigned steps) {
    Method method = cache_find(cls, abi_key_of(sel));
    return likely(method) ? method : lookup_past_cache(cls, sel, steps);
}

// The slow path of the assembly's sends. `cls` is Nil for a tagged pointer that has no class.
Method lookup_after_miss(id receiver, SEL sel, Class cls);
