// libobjc2's functions on typed selectors and on the types of methods.
#include "abi/gnu/typed_selectors.h"
#include "abi/gnustep/loader.h"
#include "model/protocol.h"
#include "model/selector.h"

void gnu_register_loaded_types(void) {
    static uint32_t images_done;
    while (images_done < loaded_images.count) {
        const struct compiled_image *image = loaded_images.items[images_done++];
        FOR_EACH_ENTRY(sel, image->selectors) {
            if (sel->types) abi_selector_for(sel->key, sel->types);
        }
    }
}

EXPORTED const char *sel_getType_np(SEL sel) { return sel ? sel->types : NULL; }

EXPORTED SEL sel_registerTypedName_np(const char *name, const char *types) {
    return name ? abi_selector_for(selector_register(name), types) : NULL;
}

// Fills either array, newest first, as far as there is room. Returns how many typings there are.
static unsigned list_typings(const char *name, SEL *selectors, const char **types, unsigned capacity) {
    struct list found AT_SCOPE_END(list_clear) = selectors_named(name);
    unsigned count = 0;
    for (uint32_t i = found.count; i-- > 0;) {
        SEL sel = found.items[i];
        if (!sel->types) continue;
        if (selectors && count < capacity) selectors[count] = sel;
        if (types && count < capacity) types[count] = sel->types;
        count++;
    }
    return count;
}

EXPORTED unsigned sel_copyTypes_np(const char *name, const char **types, unsigned capacity) {
    return list_typings(name, NULL, types, capacity);
}

EXPORTED unsigned sel_copyTypedSelectors_np(const char *name, SEL *selectors, unsigned capacity) {
    return list_typings(name, selectors, NULL, capacity);
}

EXPORTED SEL method_getTypedSelector_np(Method method) { return method_getName(method); }

EXPORTED unsigned method_get_number_of_arguments(Method method) {
    return method_getNumberOfArguments(method);
}

const char *_protocol_getMethodTypeEncoding(Protocol *protocol, SEL sel, BOOL is_required, BOOL is_instance) {
    if (!protocol || !sel) return NULL;
    HOLD_LOCK(&runtime_lock);
    const struct protocol_method *method =
        protocol_search_method(protocol_announce(protocol), abi_key_of(sel), is_required, is_instance);
    if (!method) return NULL;
    return method->extended_types ? method->extended_types : method->types;
}

OVERRIDE(const char *, protocol_getName, Protocol *protocol) {
    return protocol ? protocol_getName(protocol) : NULL;
}
