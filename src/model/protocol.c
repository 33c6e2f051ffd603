// The table of protocols, and which protocols and classes conform to which. protocol.h has the invariants.
//
// A class's conformances are a null-terminated array of every record that it adopts, directly or not. It is
// built on demand, published with release order, and replaced, never edited, so it is read with no lock.
#include "model/protocol.h"

#include "base/memory.h"
#include "base/name_table.h"
#include "base/switches.h"
#include "model/seam.h"

static struct name_table names;
static struct list published; // of protocol objects

static struct protocol_record *record_if_announced(Protocol *protocol) {
    struct protocol_object *object = (struct protocol_object *)protocol;
    if (unlikely(ACQUIRE_LOAD(&object->isa) != abi_protocol_class())) return NULL;
    return RELAXED_LOAD(&name_with_text(object->name)->value);
}

static void publish_as(struct name *name, struct protocol_record *record) {
    RELEASE_STORE(&name->value, record);
    list_append(&published, record->object);
    LOG_IF(OBJC_PRINT_PROTOCOL_SETUP, "PROTOCOLS: protocol at %p is %s", (void *)record->object, name->text);
}

void protocol_publish(struct protocol_record *record) {
    struct name *name = name_table_intern(&names, ((struct protocol_object *)record->object)->name);
    if (!RELAXED_LOAD(&name->value)) publish_as(name, record);
}

struct protocol_record *protocol_announce(Protocol *protocol) {
    struct protocol_record *record = record_if_announced(protocol);
    if (record) return record;

    struct protocol_object *object = (struct protocol_object *)protocol;
    struct name *name = name_table_intern(&names, object->name);
    record = RELAXED_LOAD(&name->value);
    if (!record) {
        record = memory_allocate(sizeof *record);
        record->object = protocol;
        publish_as(name, record);
    }
    object->name = name->text;
    RELEASE_STORE(&object->isa, abi_protocol_class());
    return record;
}

static SLOW_PATH struct protocol_record *announce_late(Protocol *protocol) {
    HOLD_LOCK(&runtime_lock);
    return protocol_announce(protocol);
}

// Takes runtime_lock only for an object that was never announced.
static struct protocol_record *protocol_record(Protocol *protocol) {
    struct protocol_record *record = record_if_announced(protocol);
    return likely(record) ? record : announce_late(protocol);
}

struct protocol_record *protocol_decoded(struct protocol_record *record) {
    if (!record->is_decoded) {
        record->is_decoded = true;
        abi_decode_protocol(record);
    }
    return record;
}

void protocol_collect(struct protocol_record *record, struct list *records) {
    if (record->place < records->count && records->items[record->place] == record) return;
    record->place = records->count;
    list_append(records, protocol_decoded(record));
    for (uint32_t i = 0; i < record->adopted.count; i++) protocol_collect(record->adopted.items[i], records);
}

Protocol *objc_getProtocol(const char *name) {
    HOLD_LOCK(&runtime_lock);
    struct name *entry = name ? name_table_find(&names, name) : NULL;
    struct protocol_record *record = entry ? RELAXED_LOAD(&entry->value) : NULL;
    return record ? record->object : NULL;
}

Protocol **objc_copyProtocolList(unsigned *count) {
    HOLD_LOCK(&runtime_lock);
    return list_copy_out(&published, OLDEST_FIRST, count);
}

BOOL protocol_conformsToProtocol(Protocol *protocol, Protocol *other) {
    if (!protocol || !other) return NO;
    HOLD_LOCK(&runtime_lock);
    struct list records = {0};
    protocol_collect(protocol_announce(protocol), &records);
    bool conforms = list_contains(&records, protocol_announce(other));
    list_clear(&records);
    return conforms;
}

BOOL protocol_isEqual(Protocol *protocol, Protocol *other) {
    return protocol == other || (protocol && other && protocol_record(protocol) == protocol_record(other));
}

void class_attach_protocol(Class cls, Protocol *protocol) {
    list_append(&class_edit_extras(cls)->protocols, protocol_announce(protocol)->object);
    RELAXED_STORE(&class_record(cls)->conformances, NULL);
}

static struct protocol_record **conformances_locked(Class cls) {
    static struct protocol_record *none[1];
    struct class_record *record = class_realize_locked(cls);
    struct protocol_record **conformances = RELAXED_LOAD(&record->conformances);
    if (conformances) return conformances;

    struct list records = {0};
    for (uint32_t i = 0; i < record->extras->protocols.count; i++)
        protocol_collect(protocol_announce(record->extras->protocols.items[i]), &records);
    conformances = records.count ? class_own(cls, list_copy_out(&records, OLDEST_FIRST, NULL)) : none;
    list_clear(&records);
    RELEASE_STORE(&record->conformances, conformances);
    return conformances;
}

FAST_PATH bool is_among(struct protocol_record **conformances, const struct protocol_record *wanted) {
    while (*conformances && *conformances != wanted) conformances++;
    return *conformances != NULL;
}

static SLOW_PATH BOOL conforms_slowly(Class cls, Protocol *protocol) {
    HOLD_LOCK(&runtime_lock);
    return is_among(conformances_locked(cls), protocol_announce(protocol));
}

BOOL class_conformsToProtocol(Class cls, Protocol *protocol) {
    if (!cls || !protocol) return NO;
    struct protocol_record *wanted = record_if_announced(protocol);
    if (unlikely(!wanted || !class_has(cls, CLASS_REALIZED))) return conforms_slowly(cls, protocol);
    struct protocol_record **conformances = ACQUIRE_LOAD(&class_record(cls)->conformances);
    return likely(conformances) ? is_among(conformances, wanted) : conforms_slowly(cls, protocol);
}

BOOL class_addProtocol(Class cls, Protocol *protocol) {
    if (!cls || !protocol) return NO;
    HOLD_LOCK(&runtime_lock);
    if (is_among(conformances_locked(cls), protocol_announce(protocol))) return NO;
    class_attach_protocol(cls, protocol);
    return YES;
}

Protocol **class_copyProtocolList(Class cls, unsigned *count) {
    HOLD_LOCK(&runtime_lock);
    return list_copy_out(cls ? &class_realize_locked(cls)->extras->protocols : NULL, NEWEST_FIRST, count);
}
