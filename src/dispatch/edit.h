// Changing methods, for the runtime's own use. All of it needs runtime_lock and a realised class.
#pragma once

#include "model/method.h"

// The class must not have a method of its own for the key.
Method method_add(Class cls, selector_key key, IMP imp, const char *types);

// Returns the IMP that it had. A null `imp` changes nothing.
IMP method_set_imp(Method method, IMP imp);
