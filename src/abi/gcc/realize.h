// What loading and run-time class building share with the reading of compiled classes. Needs runtime_lock.
#pragma once

#include "abi/gcc/compiled.h"

// Every class that can be found by name, in the order that it became so.
INTERNAL struct list named_classes;

// For each protocol, the compiled copy that its record is read from.
INTERNAL struct list defining_protocols;

// Makes a protocol, and those that it adopts, usable as objects and found by name.
void protocol_load(struct compiled_protocol *protocol);
void protocols_load(const struct compiled_protocols *list);

// A root class also answers to its instance methods. On this runtime that is because its metaclass has a copy
// of each, unless it has a method of that name already. Does nothing for another class.
void root_copy_instance_methods(Class cls);
