// The declared properties of classes. A property never moves, and its strings live as long as its class.
#include "model/property.h"

#include "base/memory.h"
#include "model/attributes.h"

#include <string.h>

void properties_attach(struct list *list, objc_property_t properties, uint32_t count) {
    list_reserve(list, count);
    while (count > 0) list_append(list, &properties[--count]);
}

objc_property_t property_search(const struct list *list, const char *name) {
    for (uint32_t i = list->count; i-- > 0;) {
        objc_property_t property = list->items[i];
        if (strcmp(property->name, name) == 0) return property;
    }
    return NULL;
}

// Moves `*cls` up to the class that declares the property.
static objc_property_t search_upwards(Class *cls, const char *name) {
    for (; *cls; *cls = class_superclass(*cls)) {
        objc_property_t property = property_search(&class_realize_locked(*cls)->extras->properties, name);
        if (property || !ABI_PROPERTIES_ARE_INHERITED) return property;
    }
    return NULL;
}

objc_property_t class_getProperty(Class cls, const char *name) {
    HOLD_LOCK(&runtime_lock);
    return name ? search_upwards(&cls, name) : NULL;
}

objc_property_t *class_copyPropertyList(Class cls, unsigned *count) {
    HOLD_LOCK(&runtime_lock);
    return list_copy_out(cls ? &class_realize_locked(cls)->extras->properties : NULL, NEWEST_FIRST, count);
}

static BOOL set_property(Class cls, const char *name, const objc_property_attribute_t *attributes,
                         unsigned count, bool may_replace) {
    if (!cls || !name) return NO;
    HOLD_LOCK(&runtime_lock);
    Class owner = cls;
    objc_property_t property = search_upwards(&owner, name);
    if (property && !may_replace) return NO;
    if (!property) {
        owner = cls;
        property = class_own(cls, memory_allocate(sizeof *property));
        property->name = class_own_string(cls, name);
        list_append(&class_edit_extras(cls)->properties, property);
    }
    property->attributes = class_own(owner, attributes_join(attributes, count));
    return YES;
}

BOOL class_addProperty(Class cls, const char *name, const objc_property_attribute_t *attributes,
                       unsigned count) {
    return set_property(cls, name, attributes, count, false);
}

void class_replaceProperty(Class cls, const char *name, const objc_property_attribute_t *attributes,
                           unsigned count) {
    set_property(cls, name, attributes, count, true);
}

const char *property_getName(objc_property_t property) { return property ? property->name : NULL; }

const char *property_getAttributes(objc_property_t property) {
    return property ? property->attributes : NULL;
}
