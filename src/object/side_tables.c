// The storage of the side tables, and what their users share.
#include "object/side_tables.h"

#include "dispatch/initialize.h"
#include "dispatch/lookup.h"

struct stripes side_tables[SIDE_TABLE_COUNT];

static void acquire_again(struct stripe **stripe) { stripe_acquire(*stripe); }

void initialize_outside(struct stripe *held, Class cls) {
    stripe_release(held);
    struct stripe *released AT_SCOPE_END(acquire_again) = held;
    class_initialize(cls);
}

static IMP own_implementation(id object, enum known_selector which) {
    return method_imp(lookup(class_in_memory(object), known_selectors[which], LOOKUP_SEARCH_ONLY));
}

bool ask_if_implemented(id object, enum known_selector question, bool otherwise) {
    IMP imp = own_implementation(object, question);
    return imp ? ((BOOL(*)(id, SEL))imp)(object, known_selectors[question]) : otherwise;
}

void tell_if_implemented(id object, enum known_selector message) {
    IMP imp = own_implementation(object, message);
    if (imp) ((void (*)(id, SEL))imp)(object, known_selectors[message]);
}
