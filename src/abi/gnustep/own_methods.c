// Methods that one object has for itself, and clones, which inherit them from a prototype.
//
// They are in a hidden subclass, which becomes the object's isa. The object owns that through an associated
// keeper, and so the subclass dies after the object's ivars. A clone's hidden class is a subclass of its
// prototype's, so its keeper holds the prototype too.
#include "abi/gnustep/flavour.h"
#include "base/diagnostics.h"
#include "object/arc.h"
#include "object/instance.h"

OWN_CLASS(keeper_class, _HiddenClassKeeper);

struct keeper {
    Class isa;
    id object, prototype;
    Class hidden;
};

// Retained, and proof against objc_removeAssociatedObjects.
enum { KEEPER_POLICY = OBJC_ASSOCIATION_RETAIN_NONATOMIC | _OBJC_ASSOCIATION_SYSTEM_OBJECT };

static struct keeper *keeper_of(id object) {
    struct keeper *keeper = is_in_memory(object) ? compiled_class(class_in_memory(object))->keeper : NULL;
    return keeper && keeper->object == object ? keeper : NULL;
}

static Class hide_class(id object, id prototype) {
    struct keeper *keeper = (struct keeper *)instance_create(&keeper_class, sizeof *keeper - sizeof(Class));
    if (!keeper)
        fatal("out of memory: cannot give an instance of %s its own class", object_getClassName(object));
    keeper->object = object;
    keeper->prototype = arc_retain(prototype);
    lock_acquire(&runtime_lock);
    Class hidden = keeper->hidden = class_make_hidden(class_in_memory(object));
    lock_release(&runtime_lock);
    compiled_class(hidden)->keeper = keeper;
    objc_setAssociatedObject(object, hidden, (id)keeper, KEEPER_POLICY);
    arc_release((id)keeper);
    instance_set_class(object, hidden);
    return hidden;
}

void keeper_dispose(id self) {
    struct keeper *keeper = (struct keeper *)self;
    if (class_in_memory(keeper->object) == keeper->hidden)
        instance_set_class(keeper->object, class_visible(keeper->hidden));
    lock_acquire(&runtime_lock);
    class_destroy(keeper->hidden);
    slots_outdate();
    lock_release(&runtime_lock);
    arc_release(keeper->prototype);
    instance_dispose(self);
}

// Nil for a small object, which has no isa to change. A class's own methods are its class methods.
static Class own_class(id object) {
    if (!is_in_memory(object)) return Nil;
    if (object_isClass(object)) return class_in_memory(object);
    struct stripe *stripe = side_stripe(SIDE_PROPERTIES, object);
    HOLD_STRIPE(stripe);
    return keeper_of(object) ? class_in_memory(object) : hide_class(object, nil);
}

EXPORTED BOOL object_addMethod_np(id object, SEL sel, IMP imp, const char *types) {
    return class_addMethod(own_class(object), sel, imp, types);
}

EXPORTED IMP object_replaceMethod_np(id object, SEL sel, IMP imp, const char *types) {
    return class_replaceMethod(own_class(object), sel, imp, types);
}

EXPORTED id object_clone_np(id prototype) {
    if (!is_in_memory(prototype) || object_isClass(prototype)) return prototype;
    id clone = instance_create(own_class(prototype), 0);
    if (clone) hide_class(clone, prototype);
    return clone;
}

EXPORTED id object_getPrototype_np(id object) {
    struct keeper *keeper = keeper_of(object);
    return keeper ? keeper->prototype : nil;
}

static SLOW_PATH id inherited_association(id object, const void *key) {
    id value = nil;
    for (; object && !value; object = object_getPrototype_np(object))
        value = objc_getAssociatedObject(object, key);
    return value;
}

OVERRIDE(id, objc_getAssociatedObject, id object, const void *key) {
    bool may_be_clone = is_in_memory(object) && unlikely(class_has(class_in_memory(object), CLASS_HIDDEN));
    return may_be_clone ? inherited_association(object, key) : objc_getAssociatedObject(object, key);
}
