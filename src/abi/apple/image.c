// Finding images through their ELF notes, before their initializers have run. One library's +load or
// constructor may already need another image's classes and selectors.
#include "abi/apple/image.h"

#include "base/compiler.h"
#include "base/memory.h"

#include <errno.h>
#include <string.h>

struct discovery {
    const struct list *known;
    struct list new_images;
};

static const void *segment_start(const struct dl_phdr_info *elf, const ElfW(Phdr) * segment) {
    return (const void *)(elf->dlpi_addr + segment->p_vaddr);
}

static const struct image_descriptor *descriptor_in_notes(const char *notes, const ElfW(Phdr) * segment) {
    size_t alignment = segment->p_align == 8 ? 8 : 4;
    for (size_t at = 0; at + sizeof(ElfW(Nhdr)) <= segment->p_memsz;) {
        const ElfW(Nhdr) *note = (const void *)(notes + at);
        size_t payload = ROUND_UP(at + sizeof *note + note->n_namesz, alignment);
        if (note->n_type == IMAGE_NOTE_TYPE && note->n_namesz == sizeof IMAGE_NOTE_NAME &&
            memcmp(note + 1, IMAGE_NOTE_NAME, sizeof IMAGE_NOTE_NAME) == 0)
            return (const void *)(notes + payload + *(const int32_t *)(notes + payload));
        at = ROUND_UP(payload + note->n_descsz, alignment);
    }
    return NULL;
}

static int consider(struct dl_phdr_info *elf, size_t size, void *context) {
    (void)size;
    struct discovery *discovery = context;
    const struct image_descriptor *descriptor = NULL;
    for (const ElfW(Phdr) *segment = elf->dlpi_phdr;
         !descriptor && segment < elf->dlpi_phdr + elf->dlpi_phnum; segment++)
        if (segment->p_type == PT_NOTE)
            descriptor = descriptor_in_notes(segment_start(elf, segment), segment);
    if (!descriptor) return 0;

    for (uint32_t i = 0; i < discovery->known->count; i++)
        if (((struct image *)discovery->known->items[i])->descriptor == descriptor) return 0;
    struct image *image = memory_allocate(sizeof *image);
    image->descriptor = descriptor;
    image->elf = *elf;
    list_append(&discovery->new_images, image);
    return 0;
}

static const ElfW(Dyn) * dynamic_section(const struct dl_phdr_info *elf) {
    for (const ElfW(Phdr) *segment = elf->dlpi_phdr; segment < elf->dlpi_phdr + elf->dlpi_phnum; segment++)
        if (segment->p_type == PT_DYNAMIC) return segment_start(elf, segment);
    return NULL;
}

// Depth first, in link order, as Apple's loader does: that decides between categories in different images.
static void append_in_order(struct image *image, const struct list *candidates, struct list *ordered) {
    if (image->is_ordered) return;
    image->is_ordered = true;
    const ElfW(Dyn) *dynamic = dynamic_section(&image->elf);
    const char *strings = NULL;
    for (const ElfW(Dyn) *entry = dynamic; entry && entry->d_tag != DT_NULL; entry++)
        if (entry->d_tag == DT_STRTAB) strings = (const char *)entry->d_un.d_ptr; // glibc has relocated it

    for (const ElfW(Dyn) *entry = dynamic; strings && entry->d_tag != DT_NULL; entry++) {
        for (uint32_t i = 0; entry->d_tag == DT_NEEDED && i < candidates->count; i++) {
            struct image *other = candidates->items[i];
            if (strcmp(basename(other->elf.dlpi_name), basename(strings + entry->d_un.d_val)) == 0)
                append_in_order(other, candidates, ordered);
        }
    }
    list_append(ordered, image);
}

void images_discover(const struct list *known, struct list *found) {
    struct discovery discovery = {.known = known};
    dl_iterate_phdr(consider, &discovery);
    for (uint32_t i = 0; i < discovery.new_images.count; i++)
        append_in_order(discovery.new_images.items[i], &discovery.new_images, found);
    list_clear(&discovery.new_images);
}

const char *image_file(const struct image *image) {
    return *image->elf.dlpi_name ? image->elf.dlpi_name : program_invocation_name;
}

// The first loaded segment begins with the file's header.
const void *image_header(const struct image *image) {
    const ElfW(Phdr) *segment = image->elf.dlpi_phdr;
    while (segment->p_type != PT_LOAD) segment++;
    return (const char *)segment_start(&image->elf, segment) - segment->p_offset;
}
