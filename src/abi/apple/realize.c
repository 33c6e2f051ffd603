// Reading clang's classes, categories and protocols into the core's records. The core's structures are used
// in place, so this only interns method names and moves ivars up past a superclass that has grown.
#include "abi/apple/compiled.h"
#include "base/switches.h"
#include "model/method.h"
#include "model/property.h"
#include "model/protocol.h"
#include "model/selector.h"

#include <string.h>

Class abi_protocol_class(void) { return &protocol_class; }

Class abi_class_defined_by(Class cls) {
    struct compiled_class *compiled = compiled_class_of(cls);
    if (!compiled) fatal("Attempt to use unknown class %p.", (void *)cls);
    Class owner = (compiled->flags & COMPILED_META ? compiled : compiled_class_of(cls->isa))->owner;
    if (owner) return owner;

    lock_release(&runtime_lock); // the dynamic loader's lock comes first
    const char *file = file_holding(cls);
    fatal("class %s is in %s, which was not linked with Selkie and so was never registered; link that file "
          "with `selkie cc`, or with -lobjc",
          compiled->name, file ? file : "an image");
}

static void attach_methods(Class cls, struct compiled_list *list) {
    if (!list) return;
    Method methods = compiled_entries(list);
    selectors_intern_all(&methods->key, compiled_count(list), sizeof *methods);
    methods_attach(cls, methods, compiled_count(list));
}

static void attach_properties(struct list *to, struct compiled_list *list) {
    properties_attach(to, compiled_entries(list), compiled_count(list));
}

static void attach(Class cls, struct compiled_list *methods, struct compiled_list *properties,
                   struct compiled_protocol_list *protocols) {
    attach_methods(cls, methods);
    if (properties) attach_properties(&class_edit_extras(cls)->properties, properties);
    for (uintptr_t i = protocols ? protocols->count : 0; i-- > 0;)
        class_attach_protocol(cls, protocols->protocols[i]);
}

// Ivars move by a multiple of their strictest alignment, and never down. An offset that does not change is
// not stored, because the compiler may have put it in read-only memory.
static void place_ivars(Class cls, uint32_t superclass_size) {
    struct class_record *record = class_record(cls);
    struct compiled_class *compiled = record->compiled;
    Ivar ivars = compiled_entries(compiled->ivars);
    uint32_t alignment = sizeof(void *);
    if (compiled->ivars) list_reserve(&class_edit_extras(cls)->ivars, compiled_count(compiled->ivars));
    for (uint32_t i = 0; i < compiled_count(compiled->ivars); i++) {
        if (!ivars[i].offset) continue;
        list_append(&class_edit_extras(cls)->ivars, &ivars[i]);
        if (ivars[i].alignment_log2 < 31 && 1U << ivars[i].alignment_log2 > alignment)
            alignment = 1U << ivars[i].alignment_log2;
    }
    if (alignment > record->alignment) record->alignment = alignment;

    if (compiled->instance_start < superclass_size) {
        uint32_t slide = (uint32_t)ROUND_UP(superclass_size - compiled->instance_start, alignment);
        LOG_IF(OBJC_PRINT_IVAR_SETUP, "IVARS: sliding ivars for class %s (superclass was %u bytes, now %u)",
               compiled->name, compiled->instance_start, superclass_size);
        for (uint32_t i = 0; i < record->extras->ivars.count; i++)
            *((Ivar)record->extras->ivars.items[i])->offset += (int32_t)slide;
        compiled->instance_start += slide;
        compiled->instance_size += slide;
    }
    record->instance_size = compiled->instance_size;
}

static void fill_record(Class cls) {
    struct class_record *record = class_record(cls);
    struct compiled_class *compiled = record->compiled;
    record->name = compiled->name;
    attach(cls, compiled->methods, compiled->properties, compiled->protocols);
    if (record->instance_class == &nsobject_class) class_trust_methods(cls);
}

void abi_realize_pair(Class cls) {
    Class superclass = class_superclass(cls);
    place_ivars(cls, superclass ? class_record(superclass)->instance_size : 0);
    fill_record(cls);
    fill_record(cls->isa);
}

static void log_replaced_methods(Class cls, struct compiled_list *list, const char *category) {
    Method methods = compiled_entries(list);
    for (uint32_t i = 0; i < compiled_count(list); i++) {
        selector_key key = selector_intern(methods[i].key);
        if (key != known_key(SEL_LOAD) && method_search_own(cls, key))
            warn("REPLACED: %c[%s %s]  by category %s", class_sign(cls), class_record(cls)->name, key,
                 category);
    }
}

void abi_attach_category(Class cls, void *compiled_category) {
    struct compiled_category *category = compiled_category;
    LOG_IF(OBJC_PRINT_CLASS_SETUP, "CLASS: attaching category %s(%s)", class_record(cls)->name,
           category->name);
    if (switch_is_on(OBJC_PRINT_REPLACED_METHODS)) {
        log_replaced_methods(cls, category->instance_methods, category->name);
        log_replaced_methods(cls->isa, category->class_methods, category->name);
    }
    attach(cls, category->instance_methods, category->instance_properties, category->protocols);
    attach(cls->isa, category->class_methods, category->class_properties, category->protocols);
}

IMP compiled_load_method(struct compiled_list *list) {
    Method methods = compiled_entries(list);
    for (uint32_t i = 0; i < compiled_count(list); i++)
        if (strcmp(methods[i].key, "load") == 0) return method_imp(&methods[i]);
    return NULL;
}

IMP abi_load_method(Class cls) {
    struct compiled_class *compiled = compiled_class_of(cls->isa);
    return compiled ? compiled_load_method(compiled->methods) : NULL;
}

void abi_decode_protocol(struct protocol_record *record) {
    struct compiled_protocol *compiled = (struct compiled_protocol *)record->object;
    for (uintptr_t i = 0; compiled->protocols && i < compiled->protocols->count; i++)
        list_append(&record->adopted, protocol_announce(compiled->protocols->protocols[i]));

    const char **extended_types = compiled->extended_types;
    for (size_t kind = 0; kind < COUNT_OF(compiled->methods); kind++) {
        Method methods = compiled_entries(compiled->methods[kind]);
        for (uint32_t i = 0; i < compiled_count(compiled->methods[kind]); i++) {
            struct protocol_method method = {selector_intern(methods[i].key), methods[i].types,
                                             extended_types ? *extended_types++ : NULL};
            protocol_record_add_method(record, method, kind < 2, kind % 2 == 0);
        }
    }
    attach_properties(&record->properties[true][true], compiled->instance_properties);
    attach_properties(&record->properties[true][false], compiled->class_properties);
}
