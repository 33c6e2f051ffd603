// The segments of kept images, in a list that only grows at its head, and is published with release order.
// The dynamic loader runs initializers on one thread at a time, so there is one writer.
#include "abi/gnu/image.h"

#include "base/compiler.h"
#include "base/memory.h"

#include <dlfcn.h>
#include <link.h>
#include <stdatomic.h>

struct kept_image {
    const struct kept_image *next;
    struct dl_phdr_info elf;
};

static const struct kept_image *_Atomic newest;

static const ElfW(Phdr) * segment_holding(const struct dl_phdr_info *elf, const void *address) {
    for (const ElfW(Phdr) *segment = elf->dlpi_phdr; segment < elf->dlpi_phdr + elf->dlpi_phnum; segment++)
        if (segment->p_type == PT_LOAD &&
            (uintptr_t)address - elf->dlpi_addr - segment->p_vaddr < segment->p_memsz)
            return segment;
    return NULL;
}

static const ElfW(Phdr) * kept_segment_holding(const void *address) {
    const ElfW(Phdr) *segment = NULL;
    for (const struct kept_image *image = ACQUIRE_LOAD(&newest); image && !segment; image = image->next)
        segment = segment_holding(&image->elf, address);
    return segment;
}

static int keep_if_holding(struct dl_phdr_info *elf, size_t size, void *address) {
    if (!segment_holding(elf, address)) return 0;
    struct kept_image *image = memory_allocate(sizeof *image);
    *image = (struct kept_image){RELAXED_LOAD(&newest), *elf};
    RELEASE_STORE(&newest, image);
    return 1;
}

void image_keep(const void *address) {
    if (kept_segment_holding(address) || !dl_iterate_phdr(keep_if_holding, (void *)address)) return;
    const char *file = RELAXED_LOAD(&newest)->elf.dlpi_name;
    if (*file) dlopen(file, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
}

bool image_holds_constant(const void *address) {
    const ElfW(Phdr) *segment = kept_segment_holding(address);
    return segment && !(segment->p_flags & PF_W);
}
