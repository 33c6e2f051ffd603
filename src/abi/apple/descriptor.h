// What an image (an executable or a shared library) tells the runtime about its Objective-C sections.
//
// The start object bakes one descriptor into each user's image, so this layout is ABI: any change to it
// needs a new IMAGE_DESCRIPTOR_VERSION. The runtime meets a descriptor in two ways: the image's first
// initializer passes it to _selkie_load_image, and an ELF note leads to it before that has run.
#pragma once

#include <stdint.h>

#define IMAGE_DESCRIPTOR_VERSION 1

// The note's payload is one int32_t: the distance in bytes from the payload to the descriptor.
#define IMAGE_NOTE_NAME "Selkie"
#define IMAGE_NOTE_TYPE 1

struct section {
    void **start, **end;
};

struct image_descriptor {
    uint32_t version, reserved;
    struct section classes;
    struct section nonlazy_classes;
    struct section categories;
    struct section nonlazy_categories;
    struct section protocols;
    struct section selector_refs;
    struct section class_refs;
    struct section super_refs;
    struct section protocol_refs;
    struct section constant_strings; // Four words each; every other section is a list of pointers.
};

// Registers an image and runs its +load methods, ahead of the image's constructors.
__attribute__((visibility("default"))) void _selkie_load_image(const struct image_descriptor *descriptor);
