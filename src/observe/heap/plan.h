// A class's plan: where its instances, with all they inherit, can hold references that they own.
#pragma once

#include "model/class.h"

enum slot_kind {
    SLOT_STRONG,    // says the compiler's layout, or a retain or copy property
    SLOT_UNCERTAIN, // an object ivar without ARC, of which no property says anything
    SLOT_LISTED,    // its class lists what it owns, so the slot only lends its name
};

struct slot {
    size_t offset;
    enum slot_kind kind;
    const char *name; // of the ivar that it is, or lies in
    Class declarer;
};

// A class's own -_selkie_visitStrongReferences:context:, which speaks for that class's ivars.
typedef void reference_lister(id self, SEL _cmd, void (*visit)(id object, void *context), void *context);
#define REFERENCE_LISTER "_selkie_visitStrongReferences:context:"

struct plan {
    struct list slots, listers;
    bool is_tallied; // see claims.h
};

struct plan *plan_create(Class cls);
void plan_destroy(struct plan *plan);
