// Property attribute strings to and from lists of names and values; attributes.h has the format.
#include "model/attributes.h"

#include "base/memory.h"

static const char *attributes_of(objc_property_t property) {
    const char *text = property ? property_getAttributes(property) : NULL;
    return text ? text : "";
}

// Copies a string into zeroed space, and moves `space` past its terminator.
static const char *store(char **space, const char *text, size_t length) {
    const char *copy = memcpy(*space, text, length);
    *space += length + 1;
    return copy;
}

objc_property_attribute_t *property_copyAttributeList(objc_property_t property, unsigned *count_out) {
    struct attribute attribute;
    unsigned count = 0;
    size_t text_size = 0;
    const char *text = attributes_of(property); // once, for another thread may replace it
    for (const char *cursor = text; attribute_read(&cursor, &attribute); count++)
        text_size += attribute.name_length + attribute.value_length + 2;
    if (count_out) *count_out = count;
    if (count == 0) return NULL;

    // One block holds the entries, a null entry and then the strings, so that one free() releases it all.
    objc_property_attribute_t *list = memory_allocate((count + 1) * sizeof *list + text_size);
    char *space = (char *)(list + count + 1);
    objc_property_attribute_t *entry = list;
    for (const char *cursor = text; attribute_read(&cursor, &attribute); entry++) {
        entry->name = store(&space, attribute.name, attribute.name_length);
        entry->value = store(&space, attribute.value, attribute.value_length);
    }
    return list;
}

char *property_copyAttributeValue(objc_property_t property, const char *name) {
    if (!name || *name == '\0') return NULL;
    struct attribute attribute;
    for (const char *cursor = attributes_of(property); attribute_read(&cursor, &attribute);) {
        if (attribute.name_length == strlen(name) && memcmp(attribute.name, name, attribute.name_length) == 0)
            return memcpy(memory_allocate(attribute.value_length + 1), attribute.value,
                          attribute.value_length);
    }
    return NULL;
}

static bool is_present(const objc_property_attribute_t *attribute) {
    return attribute->name && *attribute->name && attribute->value;
}

char *attributes_join(const objc_property_attribute_t *attributes, unsigned count) {
    size_t capacity = 1;
    for (unsigned i = 0; i < count; i++)
        if (is_present(&attributes[i]))
            capacity += strlen(attributes[i].name) + strlen(attributes[i].value) + strlen(",\"\"");

    char *text = memory_allocate(capacity);
    char *end = text;
    for (unsigned i = 0; i < count; i++) {
        if (!is_present(&attributes[i])) continue;
        bool is_quoted = attributes[i].name[1] != '\0';
        if (end != text) *end++ = ',';
        if (is_quoted) *end++ = '"';
        end = stpcpy(end, attributes[i].name);
        if (is_quoted) *end++ = '"';
        end = stpcpy(end, attributes[i].value);
    }
    return text;
}
