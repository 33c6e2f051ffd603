// Images: the executable and the shared libraries that were linked with the start object. None is ever
// unloaded, since caches, categories and selectors point into them.
#pragma once

#include "abi/apple/descriptor.h"
#include "base/list.h"

#include <link.h>

struct image {
    const struct image_descriptor *descriptor;
    struct dl_phdr_info elf; // dlpi_name is empty for the executable
    bool is_ordered;
};

// Appends to `found` the images in the process that are not in `known`, each after those that it depends on.
// Takes the dynamic loader's lock, so runtime_lock must not be held.
void images_discover(const struct list *known, struct list *found);

// The file's name, for messages.
const char *image_file(const struct image *image);

#define FOR_EACH_IN_SECTION(entry, section)                                                                  \
    for (void **entry = (section).start; (entry) < (section).end; (entry)++)
