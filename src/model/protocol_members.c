// The public functions that tell what a protocol declares. Searches cover adopted protocols; lists do not.
#include "base/memory.h"
#include "model/property.h"
#include "model/protocol.h"

static struct protocol_record *decoded(Protocol *protocol) {
    return protocol_decoded(protocol_announce(protocol));
}

static struct objc_method_description describe(const struct protocol_method *method) {
    if (!method) return (struct objc_method_description){0};
    return (struct objc_method_description){abi_selector_for(method->key, method->types),
                                            (char *)method->types};
}

const struct protocol_method *protocol_search_method(struct protocol_record *record, selector_key key,
                                                     bool is_required, bool is_instance) {
    struct list records = {0};
    protocol_collect(record, &records);
    const struct protocol_method *found = NULL;
    for (uint32_t i = 0; !found && i < records.count; i++) {
        struct list *methods =
            &((struct protocol_record *)records.items[i])->methods[is_required][is_instance];
        for (uint32_t j = 0; !found && j < methods->count; j++)
            if (((struct protocol_method *)methods->items[j])->key == key) found = methods->items[j];
    }
    list_clear(&records);
    return found;
}

const char *protocol_getName(Protocol *protocol) {
    return protocol ? ((struct protocol_object *)protocol)->name : "nil";
}

struct objc_method_description protocol_getMethodDescription(Protocol *protocol, SEL sel, BOOL is_required,
                                                             BOOL is_instance) {
    if (!protocol || !sel) return describe(NULL);
    HOLD_LOCK(&runtime_lock);
    return describe(protocol_search_method(decoded(protocol), abi_key_of(sel), is_required, is_instance));
}

struct objc_method_description *protocol_copyMethodDescriptionList(Protocol *protocol, BOOL is_required,
                                                                   BOOL is_instance, unsigned *count) {
    HOLD_LOCK(&runtime_lock);
    struct list methods =
        protocol ? decoded(protocol)->methods[!!is_required][!!is_instance] : (struct list){0};
    if (count) *count = methods.count;
    if (methods.count == 0) return NULL;
    struct objc_method_description *copy = memory_allocate((methods.count + 1) * sizeof *copy);
    for (uint32_t i = 0; i < methods.count; i++) copy[i] = describe(methods.items[i]);
    return copy;
}

objc_property_t protocol_getProperty(Protocol *protocol, const char *name, BOOL is_required,
                                     BOOL is_instance) {
    if (!protocol || !name) return NULL;
    HOLD_LOCK(&runtime_lock);
    struct list records = {0};
    protocol_collect(decoded(protocol), &records);
    objc_property_t found = NULL;
    for (uint32_t i = 0; !found && i < records.count; i++) {
        struct protocol_record *record = records.items[i];
        found = property_search(&record->properties[!!is_required][!!is_instance], name);
    }
    list_clear(&records);
    return found;
}

objc_property_t *protocol_copyPropertyList2(Protocol *protocol, unsigned *count, BOOL is_required,
                                            BOOL is_instance) {
    HOLD_LOCK(&runtime_lock);
    struct list *properties = protocol ? &decoded(protocol)->properties[!!is_required][!!is_instance] : NULL;
    return list_copy_out(properties, NEWEST_FIRST, count);
}

objc_property_t *protocol_copyPropertyList(Protocol *protocol, unsigned *count) {
    return protocol_copyPropertyList2(protocol, count, YES, YES);
}

Protocol **protocol_copyProtocolList(Protocol *protocol, unsigned *count) {
    HOLD_LOCK(&runtime_lock);
    void **copy = list_copy_out(protocol ? &decoded(protocol)->adopted : NULL, OLDEST_FIRST, count);
    for (void **item = copy; item && *item; item++) *item = ((struct protocol_record *)*item)->object;
    return (Protocol **)copy;
}
