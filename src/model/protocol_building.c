// Protocols made at run time. One can be changed only until it is registered, and found by name only after.
#include "base/diagnostics.h"
#include "base/memory.h"
#include "base/name_table.h"
#include "model/attributes.h"
#include "model/protocol.h"
#include "model/seam.h"

#include <string.h>

enum { PROTOCOL_OBJECT_SIZE = 16 * sizeof(void *) }; // no flavour's is larger

static struct list
    made; // keeps unregistered protocols, which are never freed either, in a leak checker's view

Protocol *objc_allocateProtocol(const char *text) {
    if (!text || objc_getProtocol(text)) return NULL;
    struct protocol_record *record = memory_allocate(sizeof *record);
    record->is_decoded = record->is_under_construction = true;

    // A name of its own, outside the table, leads to the record just as an interned one does.
    size_t size = strlen(text) + 1;
    struct name *name = memory_allocate(sizeof *name + size);
    atomic_init(&name->value, record);
    struct protocol_object *object = memory_allocate(PROTOCOL_OBJECT_SIZE);
    atomic_init(&object->isa, abi_protocol_class());
    object->name = memcpy(name->text, text, size);

    HOLD_LOCK(&runtime_lock);
    list_append(&made, name);
    return record->object = (Protocol *)object;
}

void objc_registerProtocol(Protocol *protocol) {
    if (!protocol) return;
    HOLD_LOCK(&runtime_lock);
    struct protocol_record *record = protocol_announce(protocol);
    if (!record->is_under_construction) {
        warn("objc_registerProtocol: protocol '%s' was already registered!", protocol_getName(protocol));
        return;
    }
    record->is_under_construction = false;
    protocol_publish(record);
}

static struct protocol_record *changeable(Protocol *protocol, const char *complaint) {
    if (!protocol) return NULL;
    struct protocol_record *record = protocol_announce(protocol);
    if (record->is_under_construction) return record;
    warn("%s protocol '%s' is not under construction!", complaint, protocol_getName(protocol));
    return NULL;
}

void protocol_addProtocol(Protocol *protocol, Protocol *addition) {
    if (!addition) return;
    HOLD_LOCK(&runtime_lock);
    struct protocol_record *record = changeable(protocol, "protocol_addProtocol: modified");
    if (!record) return;
    struct protocol_record *adopted = protocol_announce(addition);
    if (adopted->is_under_construction)
        warn("protocol_addProtocol: added protocol '%s' is still under construction!",
             protocol_getName(addition));
    else
        list_append(&record->adopted, adopted);
}

void protocol_record_add_method(struct protocol_record *record, struct protocol_method method,
                                bool is_required, bool is_instance) {
    struct protocol_method *copy = memory_allocate(sizeof *copy);
    *copy = method;
    list_append(&record->methods[is_required][is_instance], copy);
}

void protocol_addMethodDescription(Protocol *protocol, SEL sel, const char *types, BOOL is_required,
                                   BOOL is_instance) {
    HOLD_LOCK(&runtime_lock);
    struct protocol_record *record = changeable(protocol, "protocol_addMethodDescription:");
    if (!record || !sel) return;
    struct protocol_method method = {abi_key_of(sel), memory_copy_string(types ? types : ""), NULL};
    protocol_record_add_method(record, method, is_required, is_instance);
}

void protocol_addProperty(Protocol *protocol, const char *name, const objc_property_attribute_t *attributes,
                          unsigned count, BOOL is_required, BOOL is_instance) {
    if (!name) return;
    HOLD_LOCK(&runtime_lock);
    struct protocol_record *record = changeable(protocol, "protocol_addProperty:");
    if (!record || (!is_required && !ABI_KEEPS_OPTIONAL_PROPERTIES)) return;
    objc_property_t property = memory_allocate(sizeof *property);
    *property = (struct objc_property){memory_copy_string(name), attributes_join(attributes, count)};

    // At the far end, so that properties are listed in the order added.
    struct list *list = &record->properties[!!is_required][!!is_instance];
    list_append(list, property);
    memmove(list->items + 1, list->items, (list->count - 1) * sizeof(void *));
    list->items[0] = property;
}
