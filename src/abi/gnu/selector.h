// Selectors on the GNU ABIs: the part of abi.h that both flavours share.
//
// A SEL points to a name and optional types, so one name has many SELs. Loading replaces the name with the
// key, which is all that dispatch looks at. Methods and hooks get the sender's own SEL, types and all.
#pragma once

#include "base/compiler.h"

#include <objc/runtime.h>

// A selector's interned name: what caches and searches compare.
typedef const char *selector_key;

struct objc_selector {
    selector_key key; // the compiler's own string, until it is loaded
    const char *types;
};

FAST_PATH selector_key abi_key_of(SEL sel) { return sel->key; }

FAST_PATH const char *abi_types_of(SEL sel) { return sel->types; }

// The SEL to hand out for a key: the first that was registered with equivalent types, or with none if
// `types` is NULL. Takes no lock, and copies the types.
SEL abi_selector_for(selector_key key, const char *types);
