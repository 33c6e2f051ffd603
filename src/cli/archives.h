// -ObjC: linking the classes and categories in static archives.
#pragma once

#include "cli/request.h"

// Copies each archive member that defines a class or a category to a temporary file, and returns the paths
// in link order. Linked ahead of the archives, these satisfy every reference to the members themselves.
struct words extract_objc_members(const struct request *request);
