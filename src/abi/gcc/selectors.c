// GCC's functions on typed selectors, and the gathering of the types that loaded modules use.
#include "abi/gcc/loader.h"
#include "abi/gcc/realize.h"
#include "abi/gnu/typed_selectors.h"
#include "base/memory.h"
#include "model/selector.h"

// Until its class is realised, a method's key is only a string.
static void register_types(const char *name, const char *types) {
    abi_selector_for(selector_intern(name), types);
}

static void register_methods(const struct compiled_methods *list) {
    for (size_t i = 0; i < COMPILED_COUNT(list); i++)
        register_types(list->methods[i].key, list->methods[i].types);
}

static void register_descriptions(const struct compiled_descriptions *list) {
    for (size_t i = 0; i < COMPILED_COUNT(list); i++)
        register_types(list->methods[i].key, list->methods[i].types);
}

static void register_module(const struct compiled_definitions *definitions) {
    for (SEL sel = definitions->selectors; sel && sel->key; sel++) abi_selector_for(sel->key, sel->types);
    for (size_t i = 0; i < definitions->class_count; i++) {
        const struct compiled_class *compiled = definitions->items[i];
        if (!compiled) continue;
        register_methods(compiled->methods);
        register_methods(compiled->isa->methods);
    }
    for (size_t i = 0; i < definitions->category_count; i++) {
        register_methods(category_at(definitions, i)->instance_methods);
        register_methods(category_at(definitions, i)->class_methods);
    }
}

void gnu_register_loaded_types(void) {
    static uint32_t modules_done, protocols_done;
    while (modules_done < loaded_modules.count) register_module(loaded_modules.items[modules_done++]);
    while (protocols_done < defining_protocols.count) {
        const struct compiled_protocol *protocol = defining_protocols.items[protocols_done++];
        register_descriptions(protocol->instance_methods);
        register_descriptions(protocol->class_methods);
    }
}

EXPORTED const char *sel_getTypeEncoding(SEL sel) { return sel ? sel->types : NULL; }

EXPORTED SEL sel_registerTypedName(const char *name, const char *types) {
    return name ? abi_selector_for(selector_register(name), types) : NULL;
}

EXPORTED SEL *sel_copyTypedSelectorList(const char *name, unsigned *count) {
    struct list selectors AT_SCOPE_END(list_clear) = selectors_named(name);
    return list_copy_out(&selectors, NEWEST_FIRST, count);
}

// NULL unless the name has exactly one typing.
EXPORTED SEL sel_getTypedSelector(const char *name) {
    struct list selectors AT_SCOPE_END(list_clear) = selectors_named(name);
    if (selectors.count == 0) return NULL;
    SEL first = selectors.items[0], last = selectors.items[selectors.count - 1];
    return selectors.count - (first->types == NULL) == 1 ? last : NULL;
}

// A Method holds a key where a description has a SEL, so descriptions are kept apart.
struct objc_method_description *method_getDescription(Method method) {
    static struct map descriptions;
    if (!method) return NULL;
    HOLD_LOCK(&runtime_lock);
    if (!map_find(&descriptions, method))
        map_insert(&descriptions, method, memory_allocate(sizeof(struct objc_method_description)));
    struct objc_method_description *description = map_get(&descriptions, method);
    struct objc_method_description current = {method_getName(method), (char *)method->types};
    if (description->name != current.name || description->types != current.types) *description = current;
    return description;
}
