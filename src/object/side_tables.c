// The storage of the side tables, and what their users share.
#include "object/side_tables.h"

#include "dispatch/initialize.h"

struct stripes side_tables[SIDE_TABLE_COUNT];

static void acquire_again(struct stripe **stripe) { stripe_acquire(*stripe); }

void initialize_outside(struct stripe *held, Class cls) {
    stripe_release(held);
    struct stripe *released AT_SCOPE_END(acquire_again) = held;
    class_initialize(cls);
}
