// Lists of declared properties, in which later entries win. All functions need runtime_lock.
#pragma once

#include "model/class.h"

// Puts `count` adjacent properties in front of the list's others.
void properties_attach(struct list *list, objc_property_t properties, uint32_t count);

objc_property_t property_search(const struct list *list, const char *name);
