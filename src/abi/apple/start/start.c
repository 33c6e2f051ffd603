// The start object, which -lobjc links into every image to hand its sections to the runtime.
//
// It may be linked more than once: its symbols are weak, and what must be unique is in a COMDAT group.
// The assembly holds only data directives, so it serves every processor.
#include "abi/apple/descriptor.h"

// Only lld obeys this, and only lld needs it: its --gc-sections ignores references to __start_ symbols.
#pragma comment(lib, "objc-keep.ld")

#define PER_IMAGE __attribute__((weak, visibility("hidden")))
#define QUOTE(text) #text
#define STRING(macro) QUOTE(macro)

// The lists of classes and categories are not marked as retained ("R"). If a linker discards them, their
// __start_ symbols go too, and the link fails instead of producing a program without its classes.
#define SECTIONS(X)                                                                                          \
    X(classes, objc_classlist, "aw")                                                                         \
    X(nonlazy_classes, objc_nlclslist, "aw")                                                                 \
    X(categories, objc_catlist, "aw")                                                                        \
    X(nonlazy_categories, objc_nlcatlist, "aw")                                                              \
    X(protocols, objc_protolist, "awR")                                                                      \
    X(selector_refs, objc_selrefs, "awR")                                                                    \
    X(class_refs, objc_classrefs, "awR")                                                                     \
    X(super_refs, objc_superrefs, "awR")                                                                     \
    X(protocol_refs, objc_protorefs, "awR")                                                                  \
    X(constant_strings, cfstring, "awR")

// An empty piece of each section makes the linker define its bounds in every image.
#define DECLARE_BOUNDS(field, name, flags)                                                                   \
    __asm__(".pushsection " #name ",\"" flags "\",%progbits\n.balign 8\n.popsection");                       \
    __attribute__((visibility("hidden"))) extern void *__start_##name[], *__stop_##name[];
SECTIONS(DECLARE_BOUNDS)

#define BOUNDS(field, name, flags) .field = {__start_##name, __stop_##name},
PER_IMAGE const struct image_descriptor _selkie_image = {.version = IMAGE_DESCRIPTOR_VERSION,
                                                         SECTIONS(BOUNDS)};

PER_IMAGE void _selkie_start_image(void) { _selkie_load_image(&_selkie_image); }

// Priority 90 comes before every priority that a program may give its constructors.
// clang-format off
__asm__(".pushsection .init_array.00090,\"awG\",%init_array,_selkie_start,comdat\n"
        ".balign 8\n"
        ".quad _selkie_start_image\n"
        ".popsection\n"

        ".pushsection .note.selkie,\"aGR\",%note,_selkie_start,comdat\n"
        ".balign 4\n"
        ".long 2f - 1f, 4, " STRING(IMAGE_NOTE_TYPE) "\n"
        "1: .asciz \"" IMAGE_NOTE_NAME "\"\n"
        "2: .balign 4\n"
        ".long _selkie_image - .\n"
        ".popsection");
// clang-format on
