// Orders classes as a header must declare them.
#pragma once

#include "cli/dump/metadata.h"

// Moves each superclass ahead of its subclasses; `count` is not zero. Fails the binary if a class inherits
// from itself.
void put_superclasses_first(struct binary *binary, struct declaration *classes, size_t count);
