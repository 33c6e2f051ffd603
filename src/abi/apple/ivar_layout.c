// Ivar layouts: which words of a class's own ivars are strong or weak references. A layout is a string of
// bytes, each a number of words to skip (high half) and a number that are references (low half), counted from
// the first whole word of the class's own ivars.
#include "abi/apple/compiled.h"
#include "base/diagnostics.h"
#include "base/memory.h"
#include "model/seam.h"

static void visit_layout(const uint8_t *layout, size_t offset, enum ownership ownership,
                         reference_visitor *visit, void *context) {
    for (; layout && *layout; layout++) {
        offset += (*layout >> 4) * sizeof(id);
        for (unsigned i = 0; i < (*layout & 15U); i++, offset += sizeof(id))
            visit(offset, ownership, context);
    }
}

// NULL for a metaclass, which has no layouts.
static struct compiled_class *layouts_of(Class cls) {
    return cls && !class_isMetaClass(cls) ? class_record(cls)->compiled : NULL;
}

bool abi_visit_references(Class cls, reference_visitor *visit, void *context) {
    struct compiled_class *compiled = layouts_of(cls);
    if (!compiled || !(compiled->flags & (COMPILED_WITH_ARC | COMPILED_WEAK_WITHOUT_ARC))) return false;
    size_t start = ROUND_UP(compiled->instance_start, sizeof(id));
    visit_layout(compiled->strong_layout, start, OWNERSHIP_STRONG, visit, context);
    visit_layout(compiled->weak_layout, start, OWNERSHIP_WEAK, visit, context);
    return compiled->flags & COMPILED_WITH_ARC;
}

const uint8_t *class_getIvarLayout(Class cls) {
    return layouts_of(cls) ? layouts_of(cls)->strong_layout : NULL;
}

const uint8_t *class_getWeakIvarLayout(Class cls) {
    return layouts_of(cls) ? layouts_of(cls)->weak_layout : NULL;
}

static void set_layout(Class cls, const uint8_t *layout, bool is_weak) {
    if (!cls || class_isMetaClass(cls)) return;
    HOLD_LOCK(&runtime_lock);
    struct class_record *record = class_realize_locked(cls);
    if (!class_has(cls, CLASS_UNDER_CONSTRUCTION)) {
        warn("*** Can't set %sivar layout for already-registered class '%s'", is_weak ? "weak " : "",
             record->name);
        return;
    }
    if (!record->compiled) record->compiled = class_own(cls, memory_allocate(sizeof(struct compiled_class)));
    struct compiled_class *compiled = record->compiled;
    *(is_weak ? &compiled->weak_layout : &compiled->strong_layout) =
        (const uint8_t *)class_own_string(cls, (const char *)layout);
}

void class_setIvarLayout(Class cls, const uint8_t *layout) { set_layout(cls, layout, false); }

void class_setWeakIvarLayout(Class cls, const uint8_t *layout) { set_layout(cls, layout, true); }
