// The segments of kept images, in a list that only grows at its head, and is published with release order.
// There can be two writers: a thread's dlopen may overlap the initializers of the images loaded at launch.
#include "abi/gnu/image.h"

#include "base/compiler.h"
#include "base/memory.h"
#include "base/segments.h"

#include <stdatomic.h>

struct kept_image {
    const struct kept_image *next;
    struct dl_phdr_info elf;
};

static const struct kept_image *_Atomic newest;

static const Elf64_Phdr *kept_segment_holding(const void *address) {
    const Elf64_Phdr *segment = NULL;
    for (const struct kept_image *image = ACQUIRE_LOAD(&newest); image && !segment; image = image->next)
        segment = segment_holding(&image->elf, address);
    return segment;
}

void image_keep(const void *address) {
    struct dl_phdr_info elf;
    if (kept_segment_holding(address) || !elf_find(address, &elf)) return;
    struct kept_image *image = memory_allocate(sizeof *image);
    *image = (struct kept_image){RELAXED_LOAD(&newest), elf};
    while (!atomic_compare_exchange_weak(&newest, &image->next, image)) continue;
    elf_pin(&elf);
}

bool image_holds_constant(const void *address) {
    const Elf64_Phdr *segment = kept_segment_holding(address);
    return segment && !(segment->p_flags & PF_W);
}
