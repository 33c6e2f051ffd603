// Drawing up a plan from ivar layouts, properties and type encodings. Weak and unretained ivars get no slot.
#include "observe/heap/plan.h"

#include "base/memory.h"
#include "model/method.h"
#include "observe/heap/claims.h"

#include <selkie/encoding.h>
#include <stdlib.h>
#include <string.h>

struct drafting {
    struct plan *plan;
    struct slot slot; // what the next slots will have in common
    struct list weak_offsets;
};

static void add_slot(struct drafting *drafting, size_t offset) {
    if (list_contains(&drafting->weak_offsets, (void *)offset)) return;
    struct slot *slot = memory_allocate(sizeof *slot);
    *slot = drafting->slot;
    slot->offset = offset;
    list_append(&drafting->plan->slots, slot);
}

static const char *name_at(Class cls, size_t offset) {
    const struct list *ivars = &class_record(cls)->extras->ivars;
    for (uint32_t i = 0; i < ivars->count; i++) {
        Ivar ivar = ivars->items[i];
        if (offset - (size_t)*ivar->offset < ivar->size) return ivar->name;
    }
    return "?";
}

static void add_from_layout(size_t offset, enum ownership ownership, void *context) {
    struct drafting *drafting = context;
    if (ownership == OWNERSHIP_WEAK) {
        list_append(&drafting->weak_offsets, (void *)offset);
    } else {
        drafting->slot.name = name_at(drafting->slot.declarer, offset);
        add_slot(drafting, offset);
    }
}

static void add_objects_in(struct drafting *drafting, const struct selkie_type *type, size_t offset) {
    if (type->layout != SELKIE_LAYOUT_EXACT || !memchr(type->code, '@', (size_t)(type->end - type->code)))
        return;
    struct selkie_type element;
    if (type->kind == '@' && offset % sizeof(id) == 0) add_slot(drafting, offset);
    if (type->kind == '[' && selkie_type_element(type, &element))
        for (size_t i = 0; i < type->count; i++)
            add_objects_in(drafting, &element, offset + i * element.size);
    if (type->kind == '{')
        for (struct selkie_fields fields = selkie_fields_begin(type); selkie_fields_next(&fields);)
            add_objects_in(drafting, &fields.type, offset + fields.offset);
}

static bool has_attribute(objc_property_t property, const char *name, const char *wanted_value) {
    char *value = property_copyAttributeValue(property, name);
    bool has = value && (!wanted_value || strcmp(value, wanted_value) == 0);
    free(value);
    return has;
}

// A read-only property is `assign` by default, whatever its class does with the ivar.
static enum ownership declared_ownership(Class cls, Ivar ivar) {
    const struct list *properties = &class_record(cls)->extras->properties;
    for (uint32_t i = 0; i < properties->count; i++) {
        objc_property_t property = properties->items[i];
        if (!has_attribute(property, "V", ivar->name)) continue;
        if (has_attribute(property, "&", NULL) || has_attribute(property, "C", NULL)) return OWNERSHIP_STRONG;
        if (!has_attribute(property, "R", NULL)) return OWNERSHIP_UNRETAINED;
    }
    return OWNERSHIP_UNKNOWN;
}

static IMP own_lister(Class cls) {
    selector_key key = abi_key_of(sel_registerName(REFERENCE_LISTER));
    HOLD_LOCK(&runtime_lock);
    Method method = method_search_own(cls, key);
    return method ? method_imp(method) : NULL;
}

static void add_class(struct drafting *drafting, Class cls) {
    IMP lister = own_lister(cls);
    if (lister) list_append(&drafting->plan->listers, (const void *)lister);
    drafting->slot = (struct slot){.kind = lister ? SLOT_LISTED : SLOT_STRONG, .declarer = cls};
    if (abi_visit_references(cls, add_from_layout, drafting)) return;

    const struct list *ivars = &class_record(cls)->extras->ivars;
    for (uint32_t i = 0; i < ivars->count; i++) {
        Ivar ivar = ivars->items[i];
        struct selkie_type type;
        enum ownership ownership = declared_ownership(cls, ivar);
        if (ownership == OWNERSHIP_UNRETAINED || !ivar->types || !selkie_type_parse(ivar->types, &type) ||
            type.size != ivar->size)
            continue;
        if (!lister) drafting->slot.kind = ownership == OWNERSHIP_STRONG ? SLOT_STRONG : SLOT_UNCERTAIN;
        drafting->slot.name = ivar->name;
        add_objects_in(drafting, &type, (size_t)*ivar->offset);
    }
}

struct plan *plan_create(Class cls) {
    struct drafting drafting = {.plan = memory_allocate(sizeof *drafting.plan)};
    drafting.plan->is_tallied = claims_cover(cls);
    for (; cls; cls = class_superclass(cls)) add_class(&drafting, cls);
    list_clear(&drafting.weak_offsets);
    return drafting.plan;
}

void plan_destroy(struct plan *plan) {
    for (uint32_t i = 0; i < plan->slots.count; i++) free(plan->slots.items[i]);
    list_clear(&plan->slots);
    list_clear(&plan->listers);
    free(plan);
}
