// Property attribute strings, such as `T@"NSString",C,N,V_name`.
//
// Each attribute is a name and then a value, which may be empty. A name is one character, or several in
// double quotes. As on Apple's runtime, every comma ends an attribute, even one in the name of a C++
// template.
#pragma once

#include <objc/runtime.h>
#include <stdbool.h>
#include <string.h>

struct attribute {
    const char *name;
    size_t name_length;
    const char *value;
    size_t value_length;
};

// Reads the next attribute and moves the cursor past it; false at the end of the string.
static inline bool attribute_read(const char **cursor, struct attribute *attribute) {
    const char *text = *cursor + strspn(*cursor, ",");
    if (*text == '\0') return false;

    bool is_quoted = *text == '"';
    attribute->name = text + is_quoted;
    attribute->name_length = is_quoted ? strcspn(attribute->name, "\",") : 1;
    attribute->value = attribute->name + attribute->name_length;
    if (is_quoted && *attribute->value == '"') attribute->value++;
    attribute->value_length = strcspn(attribute->value, ",");
    *cursor = attribute->value + attribute->value_length;
    return true;
}

// Returns a malloc block. An attribute without a name or with a NULL value is left out.
char *attributes_join(const objc_property_attribute_t *attributes, unsigned count);
