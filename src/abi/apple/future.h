// Future classes: addresses that are promised to classes before their images are loaded.
#pragma once

#include "base/list.h"

// Moves each promised class of these new images to its address, and points all that refers to it there.
// Needs runtime_lock, and must come before anything else reads the images' classes.
void futures_fulfil(const struct list *new_images);
