// The SELs that each name has. Few programs ask which types a name is used with, so loading does not record
// them: the flavour is asked for them when someone does.
#pragma once

#include "abi.h"
#include "base/list.h"

// Makes usable the compiled SELs of an array that have names. Needs runtime_lock.
void selectors_load(SEL first, SEL end);

// Every SEL registered for the name, oldest first after the untyped one; no two have equivalent types.
// The caller clears the list. Takes runtime_lock.
struct list selectors_named(const char *name);

// The flavour, called with runtime_lock held: passes to abi_selector_for each typed selector, method and
// protocol method that has been loaded since the last call.
void gnu_register_loaded_types(void);
