// Checks an ELF file, and follows its pointers through the dynamic relocations.
//
// Only program headers are needed, so stripping changes nothing. RELR relocations need no work: they add the
// base, which is zero here, to a value that is already in place.
#include "cli/dump/binary.h"

#include "cli/dump/containers.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The strings of all records together may be this many times the size of the file.
enum { MAX_TEXT_EXPANSION = 64 };

static const struct processor {
    const char *name;
    uint32_t machine, relative, absolute, copy;
} processors[] = {
    {"x86-64", EM_X86_64, R_X86_64_RELATIVE, R_X86_64_64, R_X86_64_COPY},
    {"aarch64", EM_AARCH64, R_AARCH64_RELATIVE, R_AARCH64_ABS64, R_AARCH64_COPY},
};

void binary_fail(struct binary *binary, const char *format, ...) {
    if (binary_failed(binary)) return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(binary->error, sizeof binary->error, format, arguments);
    va_end(arguments);
}

const char *binary_processor_name(const struct binary *binary) { return binary->processor->name; }

// The `size` bytes at `address`, and in `available` how many the segment holds from there on.
static const char *locate(struct binary *binary, uint64_t address, uint64_t size, size_t *available) {
    static const char zero_fill[sizeof(uint64_t)];
    if (binary_failed(binary)) return NULL;
    for (size_t i = 0; i < binary->segment_count; i++) {
        const GElf_Phdr *segment = &binary->segments[i];
        uint64_t offset = address - segment->p_vaddr;
        // Address zero holds the ELF header of a library, but a pointer to it is null.
        if (segment->p_type != PT_LOAD || !address || offset >= segment->p_memsz) continue;
        bool in_file = offset < segment->p_filesz;
        *available = in_file ? segment->p_filesz - offset : sizeof zero_fill;
        if (size <= *available) return in_file ? binary->bytes + segment->p_offset + offset : zero_fill;
    }
    binary_fail(binary, "corrupt: it has no data at address 0x%" PRIx64, address);
    return NULL;
}

static void read_bytes(struct binary *binary, uint64_t address, void *result, size_t size) {
    size_t available;
    const char *bytes = locate(binary, address, size, &available);
    if (bytes) memcpy(result, bytes, size);
}

uint32_t binary_u32(struct binary *binary, uint64_t address) {
    uint32_t value = 0;
    read_bytes(binary, address, &value, sizeof value);
    return value;
}

uint64_t binary_u64(struct binary *binary, uint64_t address) {
    uint64_t value = 0;
    read_bytes(binary, address, &value, sizeof value);
    return value;
}

const char *binary_string(struct binary *binary, uint64_t address) {
    size_t available;
    const char *string = locate(binary, address, 1, &available);
    if (!string) return "";
    size_t length = strnlen(string, available);
    if (length == available)
        binary_fail(binary, "corrupt: the string at address 0x%" PRIx64 " has no end", address);
    else if (length > binary->text_allowance)
        binary_fail(binary, "corrupt: its names come to over %d times its size", MAX_TEXT_EXPANSION);
    else
        binary->text_allowance -= length;
    return binary_failed(binary) ? "" : string;
}

static int compare_relocations(const void *left, const void *right) {
    uint64_t a = ((const Elf64_Rela *)left)->r_offset;
    uint64_t b = ((const Elf64_Rela *)right)->r_offset;
    return (a > b) - (a < b);
}

static const Elf64_Rela *relocation_at(const struct binary *binary, uint64_t address) {
    if (!binary->relocation_count) return NULL;
    Elf64_Rela key = {.r_offset = address};
    return bsearch(&key, binary->relocations, binary->relocation_count, sizeof key, compare_relocations);
}

static Elf64_Sym symbol_of(struct binary *binary, const Elf64_Rela *relocation) {
    Elf64_Sym symbol = {0};
    read_bytes(binary, binary->symbols + ELF64_R_SYM(relocation->r_info) * sizeof symbol, &symbol,
               sizeof symbol);
    return symbol;
}

static const char *symbol_name(struct binary *binary, const Elf64_Rela *relocation) {
    return binary_string(binary, binary->symbol_names.start + symbol_of(binary, relocation).st_name);
}

static struct pointer relocate(struct binary *binary, uint64_t address) {
    uint64_t target = binary_u64(binary, address);
    const Elf64_Rela *relocation = binary_failed(binary) ? NULL : relocation_at(binary, address);
    if (relocation && ELF64_R_TYPE(relocation->r_info) == binary->processor->relative) {
        target = (uint64_t)relocation->r_addend;
    } else if (relocation && ELF64_R_TYPE(relocation->r_info) == binary->processor->absolute) {
        Elf64_Sym symbol = symbol_of(binary, relocation);
        if (symbol.st_shndx == SHN_UNDEF) return (struct pointer){.import = symbol_name(binary, relocation)};
        target = symbol.st_value + (uint64_t)relocation->r_addend;
    }
    return (struct pointer){.address = target};
}

struct pointer binary_pointer(struct binary *binary, uint64_t address) {
    struct pointer pointer = relocate(binary, address);
    // An executable may hold an empty place for another file's data, which the loader copies in.
    const Elf64_Rela *copy = pointer.address ? relocation_at(binary, pointer.address) : NULL;
    if (copy && ELF64_R_TYPE(copy->r_info) == binary->processor->copy)
        return (struct pointer){.import = symbol_name(binary, copy)};
    return pointer;
}

uint64_t binary_local_pointer(struct binary *binary, uint64_t address) {
    // Not binary_pointer(): the end of a section can have the same address as a copy that follows it.
    struct pointer pointer = relocate(binary, address);
    if (pointer.import)
        binary_fail(binary, "corrupt: the pointer at address 0x%" PRIx64 " leads out of the file", address);
    return pointer.address;
}

bool binary_names_symbol(struct binary *binary, const char *symbol) {
    struct range table = binary->symbol_names;
    size_t available;
    const char *names = table.size ? locate(binary, table.start, table.size, &available) : NULL;
    return names && memmem(names, table.size, symbol, strlen(symbol) + 1);
}

struct range binary_note(struct binary *binary, const char *owner, uint32_t type) {
    for (size_t i = 0; i < binary->segment_count; i++) {
        const GElf_Phdr *segment = &binary->segments[i];
        if (segment->p_type != PT_NOTE) continue;
        Elf_Data *notes = elf_getdata_rawchunk(binary->elf, (int64_t)segment->p_offset, segment->p_filesz,
                                               segment->p_align == 8 ? ELF_T_NHDR8 : ELF_T_NHDR);
        GElf_Nhdr note;
        size_t name;
        size_t contents;
        for (size_t next = 0; notes && (next = gelf_getnote(notes, next, &note, &name, &contents));)
            if (note.n_type == type && note.n_namesz == strlen(owner) + 1 &&
                !memcmp((const char *)notes->d_buf + name, owner, note.n_namesz))
                return (struct range){segment->p_vaddr + contents, note.n_descsz};
    }
    return (struct range){0};
}

struct range binary_section(struct binary *binary, const char *name) {
    size_t index;
    GElf_Shdr names;
    if (elf_getshdrstrndx(binary->elf, &index) || !gelf_getshdr(elf_getscn(binary->elf, index), &names))
        return (struct range){0};
    // Not elf_strptr(): it would inflate a compressed table, to whatever size the file claims.
    size_t size = strlen(name) + 1;
    for (Elf_Scn *section = NULL; (section = elf_nextscn(binary->elf, section));) {
        GElf_Shdr header;
        if (!gelf_getshdr(section, &header)) continue;
        uint64_t offset = names.sh_offset + header.sh_name;
        if (offset < binary->size && size <= binary->size - offset &&
            !memcmp(binary->bytes + offset, name, size))
            return (struct range){header.sh_addr, header.sh_size};
    }
    return (struct range){0};
}

static void require_in_file(struct binary *binary, uint64_t offset, uint64_t size, const char *part) {
    if (size && (offset > binary->size || size > binary->size - offset))
        binary_fail(binary, "truncated: it ends after %zu bytes, before the end of %s", binary->size, part);
}

static bool starts_with(const struct binary *binary, const char *magic) {
    return binary->size >= strlen(magic) && !memcmp(binary->bytes, magic, strlen(magic));
}

static void check_format(struct binary *binary) {
    if (!binary->size)
        binary_fail(binary, "an empty file");
    else if (starts_with(binary, "\xcf\xfa\xed\xfe") || starts_with(binary, "\xce\xfa\xed\xfe"))
        binary_fail(binary, "a Mach-O file, not an ELF executable or library");
    else if (starts_with(binary, "!<arch>\n") || starts_with(binary, "!<thin>\n"))
        binary_fail(binary, "a static archive; link it into an executable or shared library first");
    else if (!starts_with(binary, ELFMAG))
        binary_fail(binary, "not an ELF executable or library");
    require_in_file(binary, 0, sizeof(Elf64_Ehdr), "the ELF header");
}

static void check_header(struct binary *binary, const GElf_Ehdr *header) {
    for (size_t i = 0; i < sizeof processors / sizeof *processors; i++)
        if (processors[i].machine == header->e_machine) binary->processor = &processors[i];
    if (!binary->processor || header->e_ident[EI_CLASS] != ELFCLASS64 ||
        header->e_ident[EI_DATA] != ELFDATA2LSB)
        binary_fail(binary, "built for a processor other than 64-bit little-endian x86-64 or aarch64");
    else if (header->e_type == ET_REL)
        binary_fail(binary, "an object file; link it into an executable or shared library first");
    else if (header->e_type != ET_EXEC && header->e_type != ET_DYN)
        binary_fail(binary, "an ELF file, but not an executable or library");
    else if (header->e_phnum > BINARY_MAX_SEGMENTS)
        binary_fail(binary, "corrupt: it has over %d segments", BINARY_MAX_SEGMENTS);
    else if (header->e_phoff % _Alignof(Elf64_Phdr) || header->e_shoff % _Alignof(Elf64_Shdr))
        binary_fail(binary, "corrupt: its headers are misaligned");
    require_in_file(binary, header->e_phoff, header->e_phnum * sizeof(Elf64_Phdr), "the program headers");
    require_in_file(binary, header->e_shoff, header->e_shnum * sizeof(Elf64_Shdr), "the section headers");
}

static void read_segments(struct binary *binary, size_t count) {
    while (binary->segment_count < count && !binary_failed(binary)) {
        GElf_Phdr *segment = &binary->segments[binary->segment_count];
        if (!gelf_getphdr(binary->elf, (int)binary->segment_count++, segment))
            binary_fail(binary, "corrupt: %s", elf_errmsg(-1));
        require_in_file(binary, segment->p_offset, segment->p_filesz, "a segment");
    }
}

static struct range read_dynamic_table(struct binary *binary, const GElf_Phdr *segment) {
    struct range relocations = {0};
    if (!segment->p_filesz) binary_fail(binary, "it holds only debugging information");
    for (uint64_t offset = 0; offset < segment->p_filesz; offset += sizeof(Elf64_Dyn)) {
        Elf64_Dyn entry = {0};
        read_bytes(binary, segment->p_vaddr + offset, &entry, sizeof entry);
        switch (entry.d_tag) {
        case DT_NULL: return relocations;
        case DT_RELA: relocations.start = entry.d_un.d_ptr; break;
        case DT_RELASZ: relocations.size = entry.d_un.d_val; break;
        case DT_SYMTAB: binary->symbols = entry.d_un.d_ptr; break;
        case DT_STRTAB: binary->symbol_names.start = entry.d_un.d_ptr; break;
        case DT_STRSZ: binary->symbol_names.size = entry.d_un.d_val; break;
        default: break;
        }
    }
    return relocations;
}

static void read_relocations(struct binary *binary) {
    struct range table = {0};
    for (size_t i = 0; i < binary->segment_count; i++)
        if (binary->segments[i].p_type == PT_DYNAMIC)
            table = read_dynamic_table(binary, &binary->segments[i]);
    size_t available;
    const char *bytes = table.size ? locate(binary, table.start, table.size, &available) : NULL;
    if (!bytes) return;
    binary->relocations = allocated(malloc(table.size));
    memcpy(binary->relocations, bytes, table.size);
    binary->relocation_count = table.size / sizeof(Elf64_Rela);
    qsort(binary->relocations, binary->relocation_count, sizeof(Elf64_Rela), compare_relocations);
}

bool binary_open(struct binary *binary, char *bytes, size_t size) {
    *binary = (struct binary){.bytes = bytes, .size = size, .text_allowance = size * MAX_TEXT_EXPANSION};
    check_format(binary);
    if (binary_failed(binary)) return false;
    elf_version(EV_CURRENT);
    binary->elf = elf_memory(bytes, size);
    GElf_Ehdr header;
    if (!gelf_getehdr(binary->elf, &header)) {
        binary_fail(binary, "corrupt: its ELF header is invalid");
        return false;
    }
    check_header(binary, &header);
    read_segments(binary, header.e_phnum);
    read_relocations(binary);
    return !binary_failed(binary);
}

void binary_close(struct binary *binary) {
    free(binary->relocations);
    elf_end(binary->elf);
}
