// The programs and libraries that hold loaded code. Classes and selectors are never unregistered, so these
// are kept in memory for good, even after dlclose.
#pragma once

#include <stdbool.h>

// Keeps the image that holds `address`. Only image initializers call this, with no lock held.
void image_keep(const void *address);

// Whether `address` is in a read-only part of a kept image, and so holds the same bytes for ever.
// Takes no lock.
bool image_holds_constant(const void *address);
