// Defines and calls the hooks of hooks.h.
#include "abi/gnu/hooks.h"

IMP (*__objc_msg_forward2)(id receiver, SEL sel);
IMP (*__objc_msg_forward)(SEL sel);
Class (*_objc_lookup_class)(const char *name);
void (*_objc_load_callback)(Class cls, struct objc_category *category);

IMP hooks_forward(id receiver, SEL sel) {
    IMP imp = __objc_msg_forward2 ? __objc_msg_forward2(receiver, sel) : NULL;
    return !imp && __objc_msg_forward ? __objc_msg_forward(sel) : imp;
}

Class hooks_find_class(const char *name) { return _objc_lookup_class ? _objc_lookup_class(name) : Nil; }

void hooks_report_loaded(Class cls, void *category) {
    if (_objc_load_callback) _objc_load_callback(cls, category);
}
