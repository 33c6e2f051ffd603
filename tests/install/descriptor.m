// The start object is baked into users' binaries, so its note and descriptor are frozen here, without the
// header that defines them. A deliberate change needs a new IMAGE_DESCRIPTOR_VERSION.
// flags: -D_GNU_SOURCE
#import <objc/NSObject.h>
#include "check.h"
#include <link.h>

// After a word that holds the version come the bounds of these sections.
#define SECTIONS(X)                                                                                          \
    X(objc_classlist)                                                                                        \
    X(objc_nlclslist)                                                                                        \
    X(objc_catlist)                                                                                          \
    X(objc_nlcatlist)                                                                                        \
    X(objc_protolist)                                                                                        \
    X(objc_selrefs)                                                                                          \
    X(objc_classrefs)                                                                                        \
    X(objc_superrefs)                                                                                        \
    X(objc_protorefs)                                                                                        \
    X(cfstring)

#define DECLARE_BOUNDS(name)                                                                                 \
    __attribute__((visibility("hidden"))) extern char __start_##name[], __stop_##name[];
SECTIONS(DECLARE_BOUNDS)

// These fill the sections, so that no two have the same bounds.
@protocol Marked
@end

@interface Sample : NSObject
@end

@implementation Sample
+ (void)load {
    CHECK([super conformsToProtocol:@protocol(Marked)] == NO);
}
@end

@implementation NSObject (Sample)
+ (void)load {
    CHECK([Sample class]);
}
@end

struct note {
    ElfW(Nhdr) header;
    char name[8];
    int32_t distance;
};

// The executable is listed first.
static int find_note(struct dl_phdr_info *image, size_t size, void *result) {
    static const struct note expected = {{.n_namesz = 7, .n_descsz = 4, .n_type = 1}, "Selkie"};
    for (int i = 0; i < image->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &image->dlpi_phdr[i];
        if (segment->p_type != PT_NOTE) continue;
        void *note = memmem((void *)(image->dlpi_addr + segment->p_vaddr), segment->p_memsz, &expected,
                            offsetof(struct note, distance));
        if (note) *(void **)result = note;
    }
    return 1;
}

int main(void) {
    const struct note *note = NULL;
    dl_iterate_phdr(find_note, &note);
    CHECK(note);
    const uintptr_t *word = (const uintptr_t *)((uintptr_t)&note->distance + note->distance);
    CHECK_EQ(*word++, 1);
#define CHECK_BOUNDS(name)                                                                                   \
    CHECK_EQ(*word++, __start_##name);                                                                       \
    CHECK_EQ(*word++, __stop_##name);
    SECTIONS(CHECK_BOUNDS)
    return 0;
}
