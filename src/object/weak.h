// What a weak stripe maps an object to: the disguised address of its one variable, or a set of such. weak.c
// has the protocol.
#pragma once

#include "object/side_tables.h"

// NULL if `referrers` is one variable.
static inline struct map *weak_set_in(void *referrers) { return (intptr_t)referrers > 0 ? referrers : NULL; }

// Ends the program, because `variable` holds an object that has no weak references. Gives up the stripe.
_Noreturn void weak_fail_unregistered(struct stripe *held, id *variable, id object);

void weak_checks_start(void);
