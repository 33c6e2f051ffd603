// Reading compiled classes, categories and protocols into the core's records. Ivar offsets are constants on
// this ABI, so nothing moves.
//
// The metaclasses have GCC's shape, not Apple's: every one is an instance of Object's metaclass, and that of
// every root class inherits from the class Object.
#include "abi/gcc/realize.h"

#include "base/diagnostics.h"
#include "base/memory.h"
#include "base/read_mostly.h"
#include "model/class_table.h"
#include "model/method.h"
#include "model/protocol.h"
#include "model/selector.h"

struct list named_classes, defining_protocols;

Class abi_protocol_class(void) { return &protocol_class; }

// Until they are realised, a class's record word points to itself and so does its metaclass's.
Class abi_class_defined_by(Class cls) {
    struct compiled_class *compiled = compiled_class(cls);
    Class owner = compiled->record == compiled ? class_table_find(compiled->name) : Nil;
    if (owner && (owner == cls || owner->isa == cls)) return owner;
    if (compiled->record == compiled)
        fatal("class %s is used before its superclass has been loaded", compiled->name);
    fatal("%p is used as a class, but no loaded file defines it", (void *)cls);
}

static void attach_methods(Class cls, struct compiled_methods *list) {
    if (!list) return;
    selectors_intern_all(&list->methods->key, (size_t)list->count, sizeof *list->methods);
    methods_attach(cls, list->methods, (uint32_t)list->count);
}

// A class lists its own module's copy of a protocol, which is the one that @protocol gives there.
static void attach_protocols(Class cls, const struct compiled_protocols *list) {
    for (size_t i = COMPILED_COUNT(list); i-- > 0;) {
        class_attach_protocol(cls, (Protocol *)list->protocols[i]);
        struct list *attached = &class_edit_extras(cls)->protocols;
        attached->items[attached->count - 1] = list->protocols[i];
    }
}

static void attach_ivars(Class cls, struct compiled_ivars *list) {
    size_t count = COMPILED_COUNT(list);
    if (count == 0) return;
    Ivar ivars = class_own(cls, memory_allocate(count * sizeof *ivars));
    list_reserve(&class_edit_extras(cls)->ivars, (uint32_t)count);
    for (size_t i = 0; i < count; i++) {
        struct compiled_ivar *compiled = &list->ivars[i];
        ivars[i] = (struct objc_ivar){.offset = &compiled->offset, compiled->name, compiled->types};
        list_append(&class_edit_extras(cls)->ivars, &ivars[i]);
    }
}

static void copy_missing_methods(Class meta, struct list methods, uint32_t first) {
    Method copies =
        class_own_read_mostly(meta, read_mostly_allocate((methods.count - first) * sizeof *copies));
    uint32_t count = 0;
    for (uint32_t i = methods.count; i-- > first;) {
        Method method = methods.items[i];
        if (method_search_own(meta, method->key)) continue;
        copies[count].key = method->key;
        copies[count].types = method->types;
        atomic_init(&copies[count++].imp, RELAXED_LOAD(&method->imp));
    }
    methods_attach(meta, copies, count);
}

static void copy_new_root_methods(Class cls, uint32_t first_new) {
    struct list methods = class_record(cls)->methods;
    if (!class_superclass(cls) && first_new < methods.count)
        copy_missing_methods(cls->isa, methods, first_new);
}

void root_copy_instance_methods(Class cls) { copy_new_root_methods(cls, 0); }

static void fill_record(Class cls) {
    struct class_record *record = class_record(cls);
    struct compiled_class *compiled = compiled_class(cls);
    record->name = compiled->name;
    record->version = compiled->version;
    record->instance_size = (uint32_t)compiled->instance_size;
    attach_ivars(cls, compiled->ivars);
    attach_methods(cls, compiled->methods);
    attach_protocols(cls, compiled->protocols);
}

void abi_realize_pair(Class cls) {
    fill_record(cls);
    fill_record(cls->isa);
    root_copy_instance_methods(cls);
}

void abi_attach_category(Class cls, void *compiled_category) {
    struct compiled_category *category = compiled_category;
    uint32_t first_new = class_record(cls)->methods.count;
    attach_methods(cls, category->instance_methods);
    attach_methods(cls->isa, category->class_methods);
    attach_protocols(cls, category->protocols);
    copy_new_root_methods(cls, first_new);
}

static bool is_empty(const struct compiled_protocol *protocol) {
    return !COMPILED_COUNT(protocol->adopted) && !COMPILED_COUNT(protocol->instance_methods) &&
           !COMPILED_COUNT(protocol->class_methods);
}

void protocol_load(struct compiled_protocol *protocol) {
    if (RELAXED_LOAD(&protocol->isa) != (Class)UNLOADED_PROTOCOL_ISA) return;
    struct protocol_record *record = protocol_announce((Protocol *)protocol);
    // A file that saw only a forward declaration has an empty copy, which must not speak for the others.
    if (is_empty((struct compiled_protocol *)record->object) && !is_empty(protocol)) {
        record->object = (Protocol *)protocol;
        record->is_decoded = false;
    }
    if (record->object == (Protocol *)protocol) list_append(&defining_protocols, protocol);
    protocols_load(protocol->adopted);
}

void protocols_load(const struct compiled_protocols *list) {
    for (size_t i = 0; i < COMPILED_COUNT(list); i++) protocol_load(list->protocols[i]);
}

static void decode_methods(struct protocol_record *record, const struct compiled_descriptions *list,
                           bool is_instance) {
    for (size_t i = 0; i < COMPILED_COUNT(list); i++) {
        struct protocol_method method = {selector_intern(list->methods[i].key), list->methods[i].types, NULL};
        protocol_record_add_method(record, method, true, is_instance);
    }
}

// The ABI has no place for optional methods, or for properties.
void abi_decode_protocol(struct protocol_record *record) {
    struct compiled_protocol *compiled = (struct compiled_protocol *)record->object;
    for (size_t i = 0; i < COMPILED_COUNT(compiled->adopted); i++)
        list_append(&record->adopted, protocol_announce((Protocol *)compiled->adopted->protocols[i]));
    decode_methods(record, compiled->instance_methods, true);
    decode_methods(record, compiled->class_methods, false);
}
