// The order of +load calls, which is GCC's: a class's own, then its categories' as they were attached, and
// then its subclasses'. Unrelated classes go in the reverse of the order in which they are mentioned.
// Both functions need runtime_lock.
#pragma once

#include "abi/gcc/compiled.h"

// Notes the +load among a class's or a category's class methods, if there is one.
void load_note(Class cls, const struct compiled_methods *class_methods);

// Takes the calls that have been noted, as pairs of a class and an IMP. `mentioned` holds linked classes,
// among them all that have such calls; it may repeat them. The caller clears the result.
struct list load_take_calls(const struct list *mentioned);
