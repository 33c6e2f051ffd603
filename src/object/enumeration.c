// What a for...in loop calls when its collection has changed under it.
#include "abi.h"
#include "base/diagnostics.h"

static void (*_Atomic mutation_handler)(id collection);

void objc_setEnumerationMutationHandler(void (*handler)(id collection)) { mutation_handler = handler; }

void objc_enumerationMutation(id collection) {
    void (*handler)(id) = mutation_handler;
    if (!handler)
        fatal("mutation detected during 'for(... in ...)'  enumeration of object %p.", (void *)collection);
    handler(collection);
}
