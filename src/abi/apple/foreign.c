// The loaders' entry points of the two GNU ABIs. Code built for either calls one before anything else, and is
// told what is wrong instead of crashing later.
#include "base/diagnostics.h"

static _Noreturn void refuse(const void *module, const char *abi, const char *flavour) {
    fatal("%s was compiled for %s, but this process runs Selkie's apple flavour. Rebuild it with `selkie "
          "cc`, or "
          "run it on the %s flavour",
          file_holding(module), abi, flavour);
}

__attribute__((visibility("default"))) void __objc_exec_class(const void *module);
__attribute__((visibility("default"))) void __objc_load(const void *image);

void __objc_exec_class(const void *module) { refuse(module, "GCC's Objective-C ABI", "gcc"); }

void __objc_load(const void *image) { refuse(image, "the GNUstep 2 ABI", "gnustep"); }
