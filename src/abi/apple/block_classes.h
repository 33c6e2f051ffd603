// Putting the classes of blocks in place.
#pragma once

#include "abi/apple/descriptor.h"

// Call with the runtime's own image, before registering it.
void block_classes_install(const struct image_descriptor *runtime);
