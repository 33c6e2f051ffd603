// An ELF executable or library, read by address as the dynamic loader would lay it out at base zero.
//
// Nothing in the file is trusted. The first fault is kept in `error`, and from then on every read gives zero
// or an empty string, so callers check once, at the end.
#pragma once

#include <gelf.h>
#include <stdbool.h>
#include <stdint.h>

enum { BINARY_MAX_SEGMENTS = 256 };

struct range {
    uint64_t start, size;
};

struct binary {
    Elf *elf;
    const char *bytes;
    size_t size;
    const struct processor *processor;
    GElf_Phdr segments[BINARY_MAX_SEGMENTS];
    size_t segment_count;
    Elf64_Rela *relocations; // Sorted by address.
    size_t relocation_count;
    uint64_t symbols;
    struct range symbol_names;
    uint64_t text_allowance; // Bytes of strings that may still be read: records can share one long string.
    char error[200];
};

// A pointer after relocation: a place in this file, a symbol of another file, or null (both zero).
struct pointer {
    uint64_t address;
    const char *import;
};

// `bytes` must outlive the binary and the strings read from it. Close it even if this fails.
bool binary_open(struct binary *binary, char *bytes, size_t size);
void binary_close(struct binary *binary);

__attribute__((format(printf, 2, 3))) void binary_fail(struct binary *binary, const char *format, ...);
static inline bool binary_failed(const struct binary *binary) { return binary->error[0] != '\0'; }

const char *binary_processor_name(const struct binary *binary);

uint32_t binary_u32(struct binary *binary, uint64_t address);
uint64_t binary_u64(struct binary *binary, uint64_t address);
struct pointer binary_pointer(struct binary *binary, uint64_t address);
// The pointer at `address`, which must be null or lead into this file.
uint64_t binary_local_pointer(struct binary *binary, uint64_t address);
const char *binary_string(struct binary *binary, uint64_t address);

// Where the contents of a note or of a section are loaded; empty if the file has no such thing.
struct range binary_note(struct binary *binary, const char *owner, uint32_t type);
struct range binary_section(struct binary *binary, const char *name);

// Whether the name of a dynamic symbol ends in `symbol`.
bool binary_names_symbol(struct binary *binary, const char *symbol);
