// What loader.c keeps for the rest of the flavour.
#pragma once

#include "abi/gnustep/compiled.h"

// Of struct compiled_image, oldest first. Needs runtime_lock.
INTERNAL struct list loaded_images;

// Whether a class that is loaded a second time replaces the methods of the first.
INTERNAL _Atomic bool classes_reload;
