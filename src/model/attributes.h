// Builds a property's attribute string; attributes.c describes the format.
#pragma once

#include <objc/runtime.h>

// Returns a malloc block. An attribute without a name or with a NULL value is left out.
char *attributes_join(const objc_property_attribute_t *attributes, unsigned count);
