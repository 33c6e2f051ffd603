// Images: the executable and the shared libraries that were linked with the start object. None is ever
// unloaded, since caches, categories and selectors point into them.
#pragma once

#include "abi/apple/descriptor.h"
#include "base/compiler.h"
#include "base/list.h"
#include "base/listeners.h"
#include "base/segments.h"

struct image {
    const struct image_descriptor *descriptor;
    struct dl_phdr_info elf; // dlpi_name is empty for the executable
    bool is_ordered;
};

// Both change under runtime_lock. The images are in the order registered.
INTERNAL struct list registered_images;
INTERNAL const struct listener *image_listeners;

// Appends to `found` the images in the process that are not in `known`, each after those that it depends on.
// Takes the dynamic loader's lock, so runtime_lock must not be held.
void images_discover(const struct list *known, struct list *found);

// The file's name, for messages.
const char *image_file(const struct image *image);

const void *image_header(const struct image *image);

#define FOR_EACH_IN_SECTION(entry, section)                                                                  \
    for (void **entry = (section).start; (entry) < (section).end; (entry)++)
