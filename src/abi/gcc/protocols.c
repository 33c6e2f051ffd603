// The functions on protocols, where GCC's runtime differs from the core. It answers "no" for an object that
// is not a protocol, such as a distant object's proxy for one, which the core would try to register.
#include "abi/gcc/compiled.h"
#include "model/isa.h"
#include "model/protocol.h"

FAST_PATH Protocol *checked(Protocol *protocol) {
    return class_of((id)protocol) == &protocol_class ? protocol : NULL;
}

OVERRIDE(BOOL, class_conformsToProtocol, Class cls, Protocol *protocol) {
    return class_conformsToProtocol(cls, checked(protocol));
}

OVERRIDE(BOOL, class_addProtocol, Class cls, Protocol *protocol) {
    return class_addProtocol(cls, checked(protocol));
}

OVERRIDE(BOOL, protocol_conformsToProtocol, Protocol *protocol, Protocol *other) {
    return (protocol && protocol == other) || protocol_conformsToProtocol(checked(protocol), checked(other));
}

OVERRIDE(BOOL, protocol_isEqual, Protocol *protocol, Protocol *other) {
    return protocol == other || (checked(protocol) && protocol_isEqual(protocol, checked(other)));
}

OVERRIDE(const char *, protocol_getName, Protocol *protocol) {
    return checked(protocol) ? protocol_getName(protocol) : NULL;
}

OVERRIDE(Protocol **, protocol_copyProtocolList, Protocol *protocol, unsigned *count) {
    return protocol_copyProtocolList(checked(protocol), count);
}

OVERRIDE(struct objc_method_description *, protocol_copyMethodDescriptionList, Protocol *protocol,
         BOOL is_required, BOOL is_instance, unsigned *count) {
    return protocol_copyMethodDescriptionList(checked(protocol), is_required, is_instance, count);
}

// Adopted protocols are not searched.
OVERRIDE(struct objc_method_description, protocol_getMethodDescription, Protocol *protocol, SEL sel,
         BOOL is_required, BOOL is_instance) {
    struct objc_method_description none = {0};
    if (!checked(protocol) || !sel) return none;
    HOLD_LOCK(&runtime_lock);
    struct list methods =
        protocol_decoded(protocol_announce(protocol))->methods[!!is_required][!!is_instance];
    for (uint32_t i = 0; i < methods.count; i++) {
        const struct protocol_method *method = methods.items[i];
        if (method->key == abi_key_of(sel))
            return (struct objc_method_description){abi_selector_for(method->key, method->types),
                                                    (char *)method->types};
    }
    return none;
}

OVERRIDE(objc_property_t, protocol_getProperty, Protocol *protocol, const char *name, BOOL is_required,
         BOOL is_instance) {
    return protocol_getProperty(checked(protocol), name, is_required, is_instance);
}

OVERRIDE(objc_property_t *, protocol_copyPropertyList, Protocol *protocol, unsigned *count) {
    return protocol_copyPropertyList(checked(protocol), count);
}
