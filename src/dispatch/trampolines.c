// Mapping copies of a template of code, so that no page is ever both writable and executable.
//
// A copy is the pages of the runtime's own file that hold the template, which systems that forbid generated
// code still allow. If that file has been deleted or replaced, it is a sealed memory file with the same
// bytes.
#include "dispatch/trampolines.h"

#include "base/diagnostics.h"
#include "base/segments.h"

#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

struct template {
    const char *code;
    size_t size;
};

static size_t offset_in_page(const void *address) { return (uintptr_t)address % (size_t)getpagesize(); }

static size_t whole_pages(size_t size) { return ROUND_UP(size, getpagesize()); }

// Maps the template from `offset` in the file to `code`, and closes the file.
static bool map_code(struct template *template, char *code, int file, size_t offset) {
    if (file < 0) return false;
    size_t lead = offset_in_page(code);
    struct stat status;
    bool mapped = fstat(file, &status) == 0 && (size_t)status.st_size >= offset + template->size &&
                  mmap(code - lead, whole_pages(lead + template->size), PROT_READ | PROT_EXEC,
                       MAP_PRIVATE | MAP_FIXED, file, (off_t)(offset - lead)) != MAP_FAILED;
    close(file);
    return mapped && memcmp(code, template->code, template->size) == 0;
}

static bool map_from_own_file(struct template *template, char *code) {
    struct dl_phdr_info elf;
    if (!elf_find(template->code, &elf)) return false;
    const Elf64_Phdr *segment = segment_holding(&elf, template->code);
    size_t offset = (uintptr_t) template->code - elf.dlpi_addr - segment->p_vaddr + segment->p_offset;
    return map_code(template, code, open(elf_path(&elf), O_RDONLY | O_CLOEXEC), offset);
}

static bool map_from_memory_file(struct template *template, char *code) {
    size_t offset = offset_in_page(code);
    int file = memfd_create("selkie-trampolines", MFD_CLOEXEC | MFD_ALLOW_SEALING);
    if (file < 0) return false;
    // A failed write leaves the file too short for map_code.
    if (pwrite(file, template->code, template->size, (off_t)offset) > 0)
        fcntl(file, F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_SHRINK);
    return map_code(template, code, file, offset);
}

char *trampolines_map(const char *code, size_t size) {
    struct template *template = &(struct template){.code = code, .size = size};
    size_t start = TRAMPOLINE_DATA_DISTANCE + offset_in_page(template->code);
    char *area =
        mmap(NULL, whole_pages(start + size), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (area == MAP_FAILED ||
        !(map_from_own_file(template, area + start) || map_from_memory_file(template, area + start)))
        fatal("cannot map more code for blocks and hooks to serve as methods: %s", strerror(errno));
    return area + start;
}
