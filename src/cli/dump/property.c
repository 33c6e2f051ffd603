// Reads attribute strings as clang writes them: the type first, then one letter and a value per attribute.
// The type is measured by its own grammar, since the name of a C++ template may have commas.
#include "cli/dump/property.h"

#include "model/attributes.h"

#include <ctype.h>
#include <stdlib.h>

struct property_traits property_traits(const char *attributes) {
    struct property_traits traits = {.type = decode_type(attributes[0] == 'T' ? attributes + 1 : "")};
    const char *cursor = traits.type.end ? traits.type.end : attributes;
    cursor += strcspn(cursor, ",");
    for (struct attribute attribute; attribute_read(&cursor, &attribute);) {
        if (attribute.name_length != 1) continue;
        struct span value = {attribute.value, attribute.value_length};
        switch (*attribute.name) {
        case 'R': traits.readonly = true; break;
        case 'C': traits.copy = true; break;
        case '&': traits.strong = true; break;
        case 'W': traits.weak = true; break;
        case 'N': traits.nonatomic = true; break;
        case 'D': traits.dynamic = true; break;
        case 'G': traits.getter = value; break;
        case 'S': traits.setter = value; break;
        case 'V': traits.ivar = value; break;
        default: break;
        }
    }
    return traits;
}

static char *default_setter(const char *name) {
    size_t size = strlen(name) + sizeof "set:";
    char *setter = allocated(malloc(size));
    snprintf(setter, size, "set%s:", name);
    setter[strlen("set")] = (char)toupper((unsigned char)setter[strlen("set")]);
    return setter;
}

static struct dumped_method *find_method(struct declaration *declaration, const struct name_set *selectors,
                                         struct span custom, const char *standard) {
    size_t index = name_set_number(selectors, custom.length ? custom : span_of(standard));
    return index < declaration->methods.count ? &declaration->methods.items[index] : NULL;
}

void link_accessors(struct declaration *declaration) {
    if (!declaration->properties.count) return;
    struct name_set selectors[2] = {0}; // Of instance methods, then of class methods.
    for (size_t i = 0; i < declaration->methods.count; i++) {
        const struct dumped_method *method = &declaration->methods.items[i];
        name_set_add(&selectors[method->of_class], span_of(method->selector), i);
    }
    for (size_t i = 0; i < declaration->properties.count; i++) {
        struct dumped_property *property = &declaration->properties.items[i];
        struct property_traits traits = property_traits(property->attributes);
        const struct name_set *side = &selectors[property->of_class];
        struct dumped_method *getter = find_method(declaration, side, traits.getter, property->name);
        if (getter) getter->property = property;
        // clang 14 records an optional property in no other way.
        property->optional = getter && getter->optional;

        char *standard = default_setter(property->name);
        struct dumped_method *setter = find_method(declaration, side, traits.setter, standard);
        if (setter && !traits.readonly) setter->property = property;
        free(standard);
    }
    name_set_free(&selectors[0]);
    name_set_free(&selectors[1]);
}
