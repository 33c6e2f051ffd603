// The variables through which a Foundation library takes part in both GNU runtimes' work. Programs assign
// them directly, at any time, and an executable may have its own copy: so each is read afresh, through the
// global offset table, and no answer is cached. They run user code, so no lock may be held.
#pragma once

#include "abi.h"

struct objc_category;

extern EXPORTED IMP (*__objc_msg_forward2)(id receiver, SEL sel);
extern EXPORTED IMP (*__objc_msg_forward)(SEL sel);
extern EXPORTED Class (*_objc_lookup_class)(const char *name);
extern EXPORTED void (*_objc_load_callback)(Class cls, struct objc_category *category);

// What the forwarding hooks offer for a message that has no method, or NULL.
IMP hooks_forward(id receiver, SEL sel);

// What the hook offers for a name that no class has, or Nil.
Class hooks_find_class(const char *name);

// `category` is NULL for the class itself.
void hooks_report_loaded(Class cls, void *category);
