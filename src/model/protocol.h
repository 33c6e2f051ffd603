// Protocols. Each image has its own copy of a protocol's object; all copies share one record, by name.
//
// Announcing an object points its name at the interned one, whose value is the record, and then stores its
// isa with release order. So an object whose isa is the Protocol class leads to its record with no lock.
// A record's lists are decoded on first use, and change only under runtime_lock. Protocols never die.
#pragma once

#include "model/class.h"

// How every flavour's protocol object begins.
struct protocol_object {
    _Atomic(Class) isa;
    const char *name;
};

struct protocol_method {
    selector_key key;
    const char *types;
    const char *extended_types; // with class names and block signatures; may be NULL
};

struct protocol_record {
    Protocol *object; // the first copy, which is the one handed out
    bool is_decoded, is_under_construction;
    uint32_t place;               // in the list that it was last collected into
    struct list adopted;          // of records
    struct list methods[2][2];    // [is required][is instance], of struct protocol_method
    struct list properties[2][2]; // likewise, of properties; later entries win
};

// The rest need runtime_lock.

struct protocol_record *protocol_announce(Protocol *protocol);
struct protocol_record *protocol_decoded(struct protocol_record *record);

// Makes a record found by its name, unless another has that name.
void protocol_publish(struct protocol_record *record);

void protocol_record_add_method(struct protocol_record *record, struct protocol_method method,
                                bool is_required, bool is_instance);

// Appends the protocol and all that it adopts, depth first, leaving out those already in the list.
// Lists are collected one at a time.
void protocol_collect(struct protocol_record *record, struct list *records);

// Searches adopted protocols too.
const struct protocol_method *protocol_search_method(struct protocol_record *record, selector_key key,
                                                     bool is_required, bool is_instance);

// Puts the protocol in front of those that the class adopts.
void class_attach_protocol(Class cls, Protocol *protocol);
