// Every call that goes upwards: into the flavour, the assembly, and the rooms that are built on this one.
// The flavour's inline half is its abi.h.
#pragma once

#include "model/class.h"

struct protocol_record;

// The flavour, called with runtime_lock held.

// The class that a compiled class or metaclass defines. Fatal if no loader announced it.
Class abi_class_defined_by(Class class_or_metaclass);

// Fills in the fresh records of a class and its metaclass from record->compiled. The superclass is realised.
// A root class starts with every override; the flavour calls class_trust_methods for one whose methods are
// the runtime's.
void abi_realize_pair(Class cls);
void abi_attach_category(Class cls, void *compiled_category);

// Fills in a protocol's lists from record->object.
void abi_decode_protocol(struct protocol_record *record);

// The +load in a realised class's own compiled list, or NULL.
IMP abi_load_method(Class cls);

// The flavour, called with no lock held.

Class abi_protocol_class(void);

enum ownership { OWNERSHIP_UNKNOWN, OWNERSHIP_STRONG, OWNERSHIP_WEAK, OWNERSHIP_UNRETAINED };

// Visits each strong or weak reference among the ivars that `cls` itself declares. Returns whether the
// compiler manages that class's ivars, in which case any others are known to be unretained.
typedef void reference_visitor(size_t offset, enum ownership ownership, void *context);
bool abi_visit_references(Class cls, reference_visitor *visit, void *context);

// Unless ABI_COUNTS_BY_MESSAGE: for an object in memory whose class lacks CLASS_PLAIN_COUNTING.
id abi_retain(id object);
void abi_release(id object);
id abi_autorelease(id object);

// Where a message that has no method goes next, with the sender's arguments restored and `chain` in the
// static-chain register. A null `imp` sends the message again, to `*receiver`.
struct forward_step {
    IMP imp;
    void *chain;
};
struct forward_step abi_forward(id *receiver, SEL sel);

// The assembly. Neither can be called from C: a send enters them with the Method in a scratch register.

void arch_missing_method(void);     // forwards the message
void arch_method_in_exchange(void); // waits for the Method's real IMP

void arch_start(void);

// The dispatch room.

// Frees the thunks of a dying class's hooks, with runtime_lock held.
void hooks_dispose(Class cls);

// The object room.

// The block cache's bin for an instance of `cls`, or 0.
size_t instance_bin(Class cls);

// Drops the associations of an object that is about to be freed, and zeroes the weak references to it.
void instance_clear_side_tables(id object);

void *pool_push(void);
void pool_pop(void *token);
