// The loaders' entry points of all three ABIs. Compiled code calls its own before anything else, so code of
// the wrong ABI is told what is wrong instead of crashing later. Each flavour's loader replaces one of them.
#include "abi_layout.h"
#include "base/compiler.h"
#include "base/diagnostics.h"

#include <string.h>

// The stranger brings its own runtime, which starts first. Passing that over lets the stranger be named.
static int is_part_of_a_runtime(const char *file) {
    const char *name = basename(file ? file : "");
    return strstr(name, "libobjc.so") == name || strstr(name, "-selkie.so");
}

static void refuse(const void *metadata, const char *abi, const char *flavour) {
    const char *file = file_holding(metadata);
    if (is_part_of_a_runtime(file)) return;
    fatal("%s was compiled for %s and needs the %s flavour, but this process runs Selkie's " ABI_FLAVOUR
          " flavour. One process can hold only one ABI: rebuild that file, or run it on its own flavour",
          file ? file : "an image", abi, flavour);
}

EXPORTED __attribute__((weak)) void _selkie_load_image(const void *descriptor) {
    refuse(descriptor, "Apple's Objective-C ABI", "apple");
}

// A module starts with its version. GCC's is 8; ABIs that grew out of it count on from there.
EXPORTED __attribute__((weak)) void __objc_exec_class(const void *module) {
    if (*(const unsigned long *)module > 8 && !is_part_of_a_runtime(file_holding(module)))
        fatal("%s was compiled for the GNUstep 1 or ObjFW ABI, which no flavour of Selkie runs: rebuild it "
              "with -fobjc-runtime=gnustep-2.2 for the gnustep flavour",
              file_holding(module));
    refuse(module, "GCC's Objective-C ABI", "gcc");
}

EXPORTED __attribute__((weak)) void __objc_load(const void *image) {
    refuse(image, "the GNUstep 2 ABI", "gnustep");
}
