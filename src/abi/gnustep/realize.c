// Reading compiled classes, categories and protocols into the core's records.
//
// A compiled method or description has two encodings: its selector's plain one, which reflection gives out,
// and an extended one with class names and block signatures.
#include "abi/gnustep/flavour.h"
#include "base/memory.h"
#include "base/switches.h"
#include "model/method.h"
#include "model/protocol.h"
#include "model/selector.h"

#include <string.h>

Class abi_protocol_class(void) { return &protocol_class; }

Class abi_class_defined_by(Class cls) {
    struct compiled_class *compiled = compiled_class(cls);
    if (compiled->record != compiled)
        fatal("%p is used as a class, but no loaded file defines it", (void *)cls);
    if (!compiled->owner) fatal("class %s is used before its superclass has been loaded", compiled->name);
    return compiled->owner;
}

static void attach_methods(Class cls, struct compiled_methods *list) {
    if (!list) return;
    for (Method method = list->methods; method < list->methods + list->count; method++) {
        SEL sel = compiled_selector(method);
        method->key = sel->key;
        method->types = sel->types;
    }
    methods_attach(cls, list->methods, (uint32_t)list->count);
}

static void attach_properties(struct list *to, struct compiled_properties *list) {
    for (size_t i = COMPILED_COUNT(list); i-- > 0;) list_append(to, &list->properties[i].property);
}

static void attach_class_properties(Class cls, struct compiled_properties *list) {
    if (list) attach_properties(&class_edit_extras(cls)->properties, list);
}

static void attach_protocols(Class cls, const struct compiled_protocols *list) {
    for (size_t i = COMPILED_COUNT(list); i-- > 0;) class_attach_protocol(cls, list->protocols[i]);
}

static void attach_ivars(Class cls, const struct compiled_ivars *list) {
    size_t count = COMPILED_COUNT(list);
    if (count == 0) return;
    struct class_record *record = class_record(cls);
    Ivar ivars = class_own(cls, memory_allocate(count * sizeof *ivars));
    list_reserve(&class_edit_extras(cls)->ivars, (uint32_t)count);
    for (size_t i = 0; i < count; i++) {
        const struct compiled_ivar *ivar = &list->ivars[i];
        if (!*ivar->name) continue;
        uint32_t alignment_log2 = compiled_alignment_log2(ivar);
        ivars[i] = (struct objc_ivar){ivar->offset, ivar->name, ivar->types, alignment_log2, ivar->size};
        list_append(&class_edit_extras(cls)->ivars, &ivars[i]);
        if (1U << alignment_log2 > record->alignment) record->alignment = 1U << alignment_log2;
    }
}

static void fill_record(Class cls) {
    struct class_record *record = class_record(cls);
    struct compiled_class *compiled = compiled_class(cls);
    record->name = compiled->name;
    record->version = 0;
    attach_methods(cls, compiled->methods);
    attach_class_properties(cls, compiled->properties);
    attach_protocols(cls, compiled->protocols);
}

static bool is_uncounted(Class cls) {
    return cls == &protocol_class || is_block_class(cls) ||
           strcmp(compiled_class(cls)->name, "NSConstantString") == 0;
}

void abi_realize_pair(Class cls) {
    struct compiled_class *compiled = compiled_class(cls);
    if (compiled->instance_size > class_record(cls)->instance_size)
        class_record(cls)->instance_size = (uint32_t)compiled->instance_size;
    attach_ivars(cls, compiled->ivars);
    fill_record(cls);
    fill_record(cls->isa);
    if (is_uncounted(cls)) class_set_flags(cls, CLASS_UNCOUNTED);
    if (!compiled->superclass || class_has(cls, CLASS_UNCOUNTED)) abi_class_changed(cls, NULL, 0);
}

void abi_attach_category(Class cls, void *compiled_category) {
    struct compiled_category *category = compiled_category;
    attach_methods(cls, category->instance_methods);
    attach_methods(cls->isa, category->class_methods);
    attach_class_properties(cls, category->instance_properties);
    attach_class_properties(cls->isa, category->class_properties);
    attach_protocols(cls, category->protocols);
}

IMP abi_load_method(Class cls) {
    struct compiled_methods *list = compiled_class(cls->isa)->methods;
    for (size_t i = 0; i < COMPILED_COUNT(list); i++)
        if (list->methods[i].key == known_key(SEL_LOAD)) return method_imp(&list->methods[i]);
    return NULL;
}

// The compiler says what each ivar is, and never what the rest are not.
bool abi_visit_references(Class cls, reference_visitor *visit, void *context) {
    const struct compiled_class *compiled = class_record(cls)->compiled;
    for (size_t i = 0; compiled && i < COMPILED_COUNT(compiled->ivars); i++) {
        const struct compiled_ivar *ivar = &compiled->ivars->ivars[i];
        enum ownership ownership = ivar->flags & IVAR_OWNERSHIP_MASK;
        if (ownership == OWNERSHIP_STRONG || ownership == OWNERSHIP_WEAK)
            visit((size_t)*ivar->offset, ownership, context);
    }
    return false;
}

// The protocol may be in an image whose selectors are not loaded yet.
static void decode_methods(struct protocol_record *record, const struct compiled_descriptions *list,
                           bool is_required, bool is_instance) {
    for (size_t i = 0; i < COMPILED_COUNT(list); i++) {
        SEL sel = list->methods[i].sel;
        struct protocol_method method = {selector_intern(sel->key), sel->types,
                                         list->methods[i].extended_types};
        protocol_record_add_method(record, method, is_required, is_instance);
    }
}

void abi_decode_protocol(struct protocol_record *record) {
    struct compiled_protocol *compiled = (struct compiled_protocol *)record->object;
    for (size_t i = 0; i < COMPILED_COUNT(compiled->adopted); i++)
        list_append(&record->adopted, protocol_announce(compiled->adopted->protocols[i]));
    for (int kind = 0; kind < 4; kind++) {
        bool is_required = kind / 2, is_instance = kind % 2;
        decode_methods(record, compiled->methods[!is_required][!is_instance], is_required, is_instance);
        attach_properties(&record->properties[is_required][is_instance],
                          compiled->properties[!is_instance][!is_required]);
    }
}
