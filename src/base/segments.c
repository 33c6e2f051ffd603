// Searches the program headers that the dynamic loader keeps. The executable's name is empty there.
#include "base/segments.h"

#include <dlfcn.h>
#include <stddef.h>

const Elf64_Phdr *segment_holding(const struct dl_phdr_info *elf, const void *address) {
    uintptr_t in_image = (uintptr_t)address - elf->dlpi_addr;
    for (const Elf64_Phdr *segment = elf->dlpi_phdr; segment < elf->dlpi_phdr + elf->dlpi_phnum; segment++)
        if (segment->p_type == PT_LOAD && in_image - segment->p_vaddr < segment->p_memsz) return segment;
    return NULL;
}

struct search {
    const void *address;
    struct dl_phdr_info *found;
};

static int take_if_holding(struct dl_phdr_info *elf, size_t size, void *context) {
    struct search *search = context;
    if (!segment_holding(elf, search->address)) return 0;
    *search->found = *elf;
    return 1;
}

bool elf_find(const void *address, struct dl_phdr_info *found) {
    return dl_iterate_phdr(take_if_holding, &(struct search){address, found});
}

void elf_pin(const struct dl_phdr_info *elf) {
    if (*elf->dlpi_name) dlopen(elf->dlpi_name, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
}
